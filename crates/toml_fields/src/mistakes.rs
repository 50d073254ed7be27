//! What is wrong with some files, and where.

use std::fmt;

/// More than anybody mends at one sitting. The limit also keeps a hopeless file quick to refuse.
const MAX_MISTAKES: usize = 100;

/// One thing that is wrong.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub file: String,
    /// Counted from 1. A mistake in the file as a whole has none.
    pub line: Option<usize>,
    pub cause: String,
}

/// Mistakes by file, then by line. It displays one a line, as `file:line: cause`.
#[derive(Clone, Debug, Default)]
pub struct Mistakes(Vec<Mistake>);

impl Mistakes {
    pub fn note(&mut self, file: &str, line: Option<usize>, cause: String) {
        let place = self.0.iter().rposition(|other| other.file == file && other.line <= line).map(|before| before + 1);
        let place = place.or_else(|| self.0.iter().position(|other| other.file == file)).unwrap_or(self.0.len());
        if !self.is_full() {
            self.0.insert(place, Mistake { file: file.to_owned(), line, cause });
        }
    }

    pub fn all(&self) -> &[Mistake] {
        &self.0
    }

    /// No more are noted, so reading may as well stop.
    pub fn is_full(&self) -> bool {
        self.0.len() >= MAX_MISTAKES
    }

    /// A line for each, with its file called by `name`, such as by its whole path.
    pub fn lines(&self, name: impl Fn(&str) -> String) -> Vec<String> {
        let line = |Mistake { file, line, cause }: &Mistake| {
            format!("{}{}: {cause}", name(file), line.map(|line| format!(":{line}")).unwrap_or_default())
        };
        let stopped = self.is_full().then(|| format!("stopped after {MAX_MISTAKES} mistakes"));
        self.0.iter().map(line).chain(stopped).collect()
    }
}

impl fmt::Display for Mistakes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.lines(str::to_owned).join("\n"))
    }
}

impl std::error::Error for Mistakes {}
