//! Paths as people type them: what one means, and how it could go on.

use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf, is_separator};

use serde::{Deserialize, Serialize};

use super::{JobResult, Run};
use crate::{
    progress::Progress,
    storage::{FileSystem, FileType},
};

/// A path as people type or paste it: in quotes, from `~`, or from `folder`.
pub(crate) fn resolve(typed: &str, folder: &Path) -> PathBuf {
    let typed = Path::new(typed.trim().trim_matches('"'));
    match (typed.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => folder.join(typed),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PathFilter {
    Anything,
    Folder,
}

/// What the last part of a typed path could be.
#[derive(Serialize, Deserialize)]
pub(crate) struct Completion {
    pub(crate) typed: String,
    /// The names in sorted order. A folder's name ends in a separator.
    pub(crate) names: Vec<String>,
}

/// The folders that are typed in full, and the start of a name.
fn split(typed: &str) -> (&str, &str) {
    typed.split_at(typed.trim_end_matches(|letter| !is_separator(letter)).len())
}

/// Letter case does not matter, and a hidden name is offered only after its dot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Complete {
    pub(crate) typed: String,
    pub(crate) folder: PathBuf,
    pub(crate) filter: PathFilter,
}

impl Run for Complete {
    type Output = Completion;

    fn inputs(&self) -> Vec<&Path> {
        vec![&self.folder]
    }

    fn is_brief(&self) -> bool {
        true
    }

    fn run(self, files: &dyn FileSystem, _: Progress<'_>) -> JobResult<Completion> {
        let (parent, start) = split(&self.typed);
        let start = start.to_lowercase();
        let offer = |(path, file_type): (PathBuf, FileType)| {
            let name = path.file_name()?.to_str()?.to_owned();
            if !name.to_lowercase().starts_with(&start)
                || (start.is_empty() && name.starts_with('.'))
            {
                None
            } else if file_type == FileType::Folder {
                Some(name + MAIN_SEPARATOR_STR)
            } else {
                (self.filter == PathFilter::Anything).then_some(name)
            }
        };
        let listed = files.list(&resolve(parent, &self.folder)).unwrap_or_default();
        let mut names: Vec<String> = listed.into_iter().filter_map(offer).collect();
        names.sort();
        Ok(Completion { typed: self.typed, names })
    }
}

impl Completion {
    /// The path as far as all the names agree, if that is further than it is typed.
    pub(crate) fn extended(&self) -> Option<String> {
        let (parent, start) = split(&self.typed);
        let first = self.names.first()?.chars();
        let last = self.names.last()?.chars();
        let shared: String = first.zip(last).take_while(|(a, b)| a == b).map(|(a, _)| a).collect();
        (shared.len() >= start.len() && shared != start).then(|| format!("{parent}{shared}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_goes_on_as_far_as_its_matches_agree() {
        let root = tempfile::tempdir().unwrap();
        std::fs::create_dir(root.path().join("levels")).unwrap();
        for name in ["Maze_01.maze", "Maze_02.maze", ".hidden", "levels/été.lay", "levels/ère.lay"]
        {
            std::fs::write(root.path().join(name), "").unwrap();
        }
        let levels = format!("levels{MAIN_SEPARATOR_STR}");
        for (typed, filter, count, extended) in [
            ("", PathFilter::Anything, 3, None),
            ("", PathFilter::Folder, 1, Some(levels.as_str())),
            ("ma", PathFilter::Anything, 2, Some("Maze_0")),
            ("Maze_0", PathFilter::Anything, 2, None),
            ("maze_02.maze", PathFilter::Anything, 1, Some("Maze_02.maze")),
            (".", PathFilter::Anything, 1, Some(".hidden")),
            ("levels/", PathFilter::Anything, 2, None),
            ("levels/É", PathFilter::Anything, 1, Some("levels/été.lay")),
            ("nowhere/M", PathFilter::Anything, 0, None),
        ] {
            let found = Complete { typed: typed.into(), folder: root.path().into(), filter }
                .run(&crate::storage::Disk, Progress::NONE)
                .unwrap();
            assert_eq!(
                (found.names.len(), found.extended().as_deref()),
                (count, extended),
                "{typed}"
            );
        }
    }
}
