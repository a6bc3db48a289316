//! The results, printed a row at a time so that an interrupted run keeps what it measured.

/// A floor, and whether it was reached.
pub type Check = (String, bool);

pub struct Results {
    has_failure: bool,
}

impl Results {
    pub fn start() -> Self {
        println!("| Measure | Figure | Floor | Result |\n|---|---|---|---|");
        Self { has_failure: false }
    }

    pub fn row(&mut self, measure: &str, figure: &str, check: Option<Check>) {
        let (floor, result) = match &check {
            Some((floor, true)) => (floor.as_str(), "pass"),
            Some((floor, false)) => (floor.as_str(), "FAIL"),
            None => ("", ""),
        };
        self.has_failure |= matches!(check, Some((_, false)));
        println!("| {measure} | {figure} | {floor} | {result} |");
    }

    pub fn has_failure(&self) -> bool {
        self.has_failure
    }
}
