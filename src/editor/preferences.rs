//! The preferences, which are remembered between runs.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{generate::Settings, render::FigureStyle};

const MAX_RECENT: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    System,
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Side {
    Left,
    Right,
}

/// Stored as JSON that every later release must read: add fields, and never rename one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a stored switch")]
pub(crate) struct Preferences {
    pub(crate) theme: Theme,
    pub(crate) show_codes: bool,
    pub(crate) hide_marks: bool,
    pub(crate) hide_grid: bool,
    pub(crate) show_changes: bool,
    pub(crate) show_deaths: bool,
    /// The titles of the sections that are folded.
    pub(crate) folded: BTreeSet<String>,
    /// The widths, in points, of the side panels that the user has resized.
    pub(crate) panel_widths: BTreeMap<Side, u16>,
    pub(crate) figure: FigureStyle,
    /// The generator's settings that were chosen or used last, for the first tab of the next run.
    pub(crate) generator: Settings,
    /// Whether the Generate panel shows all its settings.
    pub(crate) shows_all_settings: bool,
    /// Whether Generate keeps the seed instead of picking a new one.
    pub(crate) seed_locked: bool,
    /// Where links lead, in a build that has no such address of its own.
    pub(crate) site: Option<String>,
    /// The files that were opened recently, the latest first.
    pub(crate) recent: Vec<PathBuf>,
}

impl Preferences {
    /// Reads stored preferences. Damaged text gives the defaults.
    pub(crate) fn from_json(text: &str) -> Self {
        serde_json::from_str(text).unwrap_or_default()
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Adds to these preferences whatever another editor has changed from `before` to `now`.
    pub(crate) fn with_changes(mut self, before: &Self, now: &Self) -> Self {
        // Opening a file moves it to the front, and the others keep their order behind it.
        let is_as_before = |rest: &[PathBuf]| {
            let mut old = before.recent.iter();
            rest.iter().all(|path| old.any(|other| other == path))
        };
        let opened =
            (0..=now.recent.len()).find(|&count| is_as_before(&now.recent[count..])).unwrap_or(0);
        for path in now.recent[..opened].iter().rev() {
            self.remember(path);
        }
        let [mut merged, before, now] = [&self, before, now].map(|side| serde_json::json!(side));
        for (name, value) in now.as_object().into_iter().flatten() {
            if name != "recent" && before[name] != *value {
                merged[name] = value.clone();
            }
        }
        serde_json::from_value(merged).unwrap_or(self)
    }

    pub(crate) fn toggle_section(&mut self, title: &str) {
        if !self.folded.remove(title) {
            self.folded.insert(title.to_owned());
        }
    }

    pub(crate) fn remember(&mut self, path: &Path) {
        // JSON cannot hold other names, and one of them would cost all the preferences.
        if path.to_str().is_some() {
            self.recent.retain(|other| other != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MAX_RECENT);
        }
    }
}
