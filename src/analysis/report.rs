//! The problems of one maze, gathered by rule.

use super::{Problem, Rule, Severity};
use crate::maze::{Pos, counted};

/// The problems of one maze, as the rules find them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    by_rule: [Breaches; Rule::ALL.len()],
}

#[derive(Clone, Debug, Default)]
struct Breaches {
    rows: Vec<Problem>,
    /// Problems past [`Report::ROWS_PER_RULE`], which share one row.
    surplus: usize,
    surplus_cells: Vec<Pos>,
}

impl Report {
    const ROWS_PER_RULE: usize = 20;

    pub(super) fn add(&mut self, rule: Rule, cells: &[Pos], message: impl FnOnce() -> String) {
        let breaches = &mut self.by_rule[rule as usize];
        if breaches.rows.len() < Self::ROWS_PER_RULE {
            breaches.rows.push(Problem { rule, message: message(), cells: cells.to_vec() });
        } else {
            breaches.surplus += 1;
            breaches.surplus_cells.extend_from_slice(cells);
        }
    }

    /// How many times `rule` is broken.
    pub(crate) fn count(&self, rule: Rule) -> usize {
        let breaches = &self.by_rule[rule as usize];
        breaches.rows.len() + breaches.surplus
    }

    pub(crate) fn total(&self, severity: Severity) -> usize {
        Rule::ALL
            .iter()
            .filter(|rule| rule.severity() == severity)
            .map(|&rule| self.count(rule))
            .sum()
    }

    /// Every cell that is marked for `rule`.
    pub(crate) fn cells(&self, rule: Rule) -> impl Iterator<Item = Pos> {
        let breaches = &self.by_rule[rule as usize];
        breaches.rows.iter().flat_map(|row| &row.cells).chain(&breaches.surplus_cells).copied()
    }

    /// The problems that have a row of their own.
    pub(crate) fn listed(&self) -> impl Iterator<Item = &Problem> {
        Rule::in_order().flat_map(|rule| &self.by_rule[rule as usize].rows)
    }

    pub(crate) fn into_rows(mut self) -> Vec<Problem> {
        let mut rows = Vec::new();
        for rule in Rule::in_order() {
            let breaches = std::mem::take(&mut self.by_rule[rule as usize]);
            rows.extend(breaches.rows);
            if breaches.surplus > 0 {
                let message =
                    format!("The same is wrong in {}.", counted(breaches.surplus, "more place"));
                rows.push(Problem { rule, message, cells: breaches.surplus_cells });
            }
        }
        rows
    }
}
