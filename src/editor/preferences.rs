//! What is remembered between runs.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::generate::Settings;

const MAX_RECENT: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    System,
    Dark,
    Light,
}

/// Stored as JSON that every later release must read: add fields, and never rename one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    pub(crate) theme: Theme,
    pub(crate) show_codes: bool,
    pub(crate) generator: Settings,
    /// Whether Generate keeps the seed instead of picking a new one.
    pub(crate) seed_locked: bool,
    /// The latest first.
    pub(crate) recent: Vec<PathBuf>,
}

impl Preferences {
    /// Damaged text gives the defaults.
    pub(crate) fn from_json(text: &str) -> Self {
        serde_json::from_str(text).unwrap_or_default()
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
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
