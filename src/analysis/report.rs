//! The problems of one maze, gathered by rule.

use super::{Problem, Rule, Severity};
use crate::maze::{Pos, counted};

/// The problems of one maze, as the rules find them.
#[derive(Clone, Debug)]
pub(crate) struct Report {
    by_rule: [RuleProblems; Rule::ALL.len()],
}

impl Default for Report {
    fn default() -> Self {
        Self { by_rule: std::array::from_fn(|_| RuleProblems::default()) }
    }
}

#[derive(Clone, Debug, Default)]
struct RuleProblems {
    rows: Vec<Problem>,
    /// Problems past [`Report::ROWS_PER_RULE`], which share one row.
    surplus: usize,
    surplus_cells: Vec<Pos>,
}

impl Report {
    const ROWS_PER_RULE: usize = 20;

    pub(super) fn add(&mut self, rule: Rule, cells: &[Pos], message: impl FnOnce() -> String) {
        let problems = &mut self.by_rule[rule as usize];
        if problems.rows.len() < Self::ROWS_PER_RULE {
            problems.rows.push(Problem { rule, message: message(), cells: cells.to_vec() });
        } else {
            problems.surplus += 1;
            problems.surplus_cells.extend_from_slice(cells);
        }
    }

    /// Whether the corridors are sound enough for each ghost's walk to its corner to be followed.
    pub(crate) fn lets_ghosts_walk(&self) -> bool {
        let unrelated =
            [Rule::BadCorner, Rule::MissingCorner, Rule::BadSpeed, Rule::NoPills, Rule::NoPacman];
        let unrelated: usize = unrelated.map(|rule| self.count(rule)).iter().sum();
        self.total(Severity::Error) == unrelated
    }

    /// How many times `rule` is broken.
    pub(crate) fn count(&self, rule: Rule) -> usize {
        let problems = &self.by_rule[rule as usize];
        problems.rows.len() + problems.surplus
    }

    pub(crate) fn total(&self, severity: Severity) -> usize {
        Rule::ALL
            .iter()
            .filter(|rule| rule.severity() == severity)
            .map(|&rule| self.count(rule))
            .sum()
    }

    /// Whether it has an error of a kind that `before` has not.
    pub(crate) fn has_new_kind_of_error(&self, before: &Self) -> bool {
        let mut errors = Rule::ALL.iter().filter(|rule| rule.severity() == Severity::Error);
        errors.any(|&rule| self.count(rule) > 0 && before.count(rule) == 0)
    }

    /// Every cell that is marked for `rule`.
    pub(crate) fn cells(&self, rule: Rule) -> impl Iterator<Item = Pos> {
        let problems = &self.by_rule[rule as usize];
        problems.rows.iter().flat_map(|row| &row.cells).chain(&problems.surplus_cells).copied()
    }

    /// The problems that have a row of their own.
    pub(crate) fn listed(&self) -> impl Iterator<Item = &Problem> {
        Rule::in_order().flat_map(|rule| &self.by_rule[rule as usize].rows)
    }

    pub(crate) fn into_rows(mut self) -> Vec<Problem> {
        let mut rows = Vec::new();
        for rule in Rule::in_order() {
            let problems = std::mem::take(&mut self.by_rule[rule as usize]);
            rows.extend(problems.rows);
            if problems.surplus > 0 {
                let message = format!(
                    "The same problem occurs in {}.",
                    counted(problems.surplus, "more place")
                );
                rows.push(Problem { rule, message, cells: problems.surplus_cells });
            }
        }
        rows
    }
}
