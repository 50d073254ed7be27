//! The campaign's events.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct CampaignEvent {
    pub event: &'static str,
    #[serde(flatten)]
    pub fields: serde_json::Value,
}
