//! Parses TOML, unless the result would take too much memory.
//!
//! The parser takes over a kilobyte for each table, which two letters can ask for, so a file's size is no bound on its
//! cost. The parser's own lexer counts what it would build.

use toml::{
    Spanned,
    de::{DeTable, Error},
};
use toml_parser::lexer::TokenKind;

/// Words, signs, spaces and line ends. The largest built-in file has under 4,000.
const MOST_TOKENS: usize = 60_000;
/// Tables and lists. A chapter with as many units, places and scenes as it may have needs about 3,500.
const MOST_BRACKETS: usize = 6000;

/// Why a text cannot be read, and the byte at which that was found.
pub struct SyntaxError {
    pub at: usize,
    pub cause: String,
}

impl From<Error> for SyntaxError {
    fn from(error: Error) -> SyntaxError {
        SyntaxError { at: error.span().map_or(0, |span| span.start), cause: error.message().trim_end().to_owned() }
    }
}

/// One slip of syntax sets off others, so only the first is worth telling.
pub fn parse(text: &str) -> Result<Spanned<DeTable<'_>>, SyntaxError> {
    check_cost(text)?;
    let (table, errors) = DeTable::parse_recoverable(text);
    let first = errors.into_iter().min_by_key(|error| error.span().map(|span| span.start));
    first.map_or(Ok(table), |error| Err(error.into()))
}

fn check_cost(text: &str) -> Result<(), SyntaxError> {
    let mut brackets = 0;
    for (index, token) in toml_parser::Source::new(text).lex().enumerate() {
        // A dot in a key opens a table too.
        let opens = matches!(token.kind(), TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket | TokenKind::Dot);
        brackets += usize::from(opens);
        let cause = if brackets > MOST_BRACKETS {
            format!("a file may have {MOST_BRACKETS} lists and tables")
        } else if index >= MOST_TOKENS {
            format!("a file may have {MOST_TOKENS} keys, values, signs and spaces")
        } else {
            continue;
        };
        return Err(SyntaxError { at: token.span().start(), cause });
    }
    Ok(())
}
