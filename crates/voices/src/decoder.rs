//! Decodes a sound file, a packet at a time.

use std::{io::Cursor, sync::LazyLock};

use anyhow::Context;
use symphonia::core::{
    codecs::{audio::AudioDecoder, registry::CodecRegistry},
    formats::{FormatReader, TrackType},
    io::MediaSourceStream,
};
use symphonia_adapter_libopus::OpusDecoder;

static CODECS: LazyLock<CodecRegistry> = LazyLock::new(|| {
    let mut codecs = CodecRegistry::new();
    symphonia::default::register_enabled_codecs(&mut codecs);
    codecs.register_audio_decoder::<OpusDecoder>();
    codecs
});

/// Gives the samples of each packet, in mono.
pub struct Decoder {
    /// Samples in a second.
    pub rate: u32,
    format: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
}

impl Decoder {
    pub fn open(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> anyhow::Result<Decoder> {
        let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
        let probe = symphonia::default::get_probe();
        let format = probe.probe(&Default::default(), source, Default::default(), Default::default())?;
        let track = format.default_track(TrackType::Audio).context("it holds no sound")?;
        let coding = track.codec_params.as_ref().and_then(|coding| coding.audio()).context("it holds no sound")?;
        let codec = CODECS.make_audio_decoder(coding, &Default::default())?;
        Ok(Decoder { rate: coding.sample_rate.context("it has no sample rate")?, track: track.id, codec, format })
    }

    fn next_samples(&mut self) -> anyhow::Result<Option<Vec<f32>>> {
        while let Some(packet) = self.format.next_packet()? {
            if packet.track_id == self.track {
                let (decoded, mut samples) = (self.codec.decode(&packet)?, Vec::<f32>::new());
                decoded.copy_to_vec_interleaved(&mut samples);
                let channels = decoded.spec().channels().count().max(1);
                let mean = |frame: &[f32]| frame.iter().sum::<f32>() / channels as f32;
                return Ok(Some(samples.chunks(channels).map(mean).collect()));
            }
        }
        Ok(None)
    }
}

impl Iterator for Decoder {
    type Item = anyhow::Result<Vec<f32>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_samples().transpose()
    }
}
