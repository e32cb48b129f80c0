//! Which files of the folder are shown, and in what order.

use std::{cmp::Ordering, collections::HashMap};

use super::Entry;
use crate::analysis::Readiness;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SortBy {
    #[default]
    Name,
    Size,
    Verdict,
    Difficulty,
    Repeats,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Showing {
    #[default]
    All,
    Ready,
    NotReady,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Arrangement {
    pub(crate) sort_by: SortBy,
    pub(crate) is_reversed: bool,
    pub(crate) showing: Showing,
    /// What a name must hold, in any letter case.
    pub(crate) search: String,
}

impl Arrangement {
    /// Indices into `entries`. Those whose figure is not known come last, in either direction.
    pub(super) fn order(&self, entries: &[Entry]) -> Vec<usize> {
        let search = self.search.trim().to_lowercase();
        let is_shown = |entry: &Entry| {
            let is_ready = entry.summary.map(|summary| summary.readiness == Readiness::Ready);
            (self.showing == Showing::All || is_ready == Some(self.showing == Showing::Ready))
                && (search.is_empty() || entry.name.to_lowercase().contains(&search))
        };
        let mut order: Vec<usize> =
            (0..entries.len()).filter(|&index| is_shown(&entries[index])).collect();
        order.sort_by(|&first, &second| {
            let a = &entries[first];
            let b = &entries[second];
            match self.sort_by {
                SortBy::Name => self.compare(Some, first, second),
                SortBy::Size => {
                    self.compare(|entry: &Entry| Some(entry.summary?.size?.cells()), a, b)
                }
                SortBy::Verdict => {
                    self.compare(|entry: &Entry| Some(entry.summary?.readiness), a, b)
                }
                SortBy::Difficulty => self.compare(Entry::rating, a, b),
                SortBy::Repeats => self.compare(|entry: &Entry| entry.repeats.clone(), a, b),
            }
        });
        order
    }

    fn compare<T, K: PartialOrd>(&self, key: impl Fn(T) -> Option<K>, a: T, b: T) -> Ordering {
        match (key(a), key(b)) {
            (Some(a), Some(b)) if self.is_reversed => b.partial_cmp(&a),
            (Some(a), Some(b)) => a.partial_cmp(&b),
            (a, b) => Some(a.is_none().cmp(&b.is_none())),
        }
        .unwrap_or(Ordering::Equal)
    }
}

pub(super) fn mark_repeats(entries: &mut [Entry]) {
    let mut firsts = HashMap::new();
    for index in 0..entries.len() {
        let layout_hash = entries[index].summary.and_then(|summary| summary.layout_hash);
        let first =
            layout_hash.map_or(index, |layout_hash| *firsts.entry(layout_hash).or_insert(index));
        entries[index].repeats = (first != index).then(|| entries[first].name.clone());
    }
}
