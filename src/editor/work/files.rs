//! Work on files: finding a grid in one, and writing or changing many.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{JobResult, Run};
use crate::{
    batch::{Batch, BatchError},
    format::{
        MazeFile, ReadError, import,
        import::Grids,
        link::{Link, LinkError},
        rows,
    },
    maze::{Grid, Size, counted},
    progress::Progress,
    storage::{Durability, FileSystem, name_of, recovery::Snapshot},
};

/// The most files that a message names.
const MOST_REMARKS: usize = 12;

/// Looks for another game's grid in a file's bytes.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindGrid(pub(crate) Vec<u8>);

impl Run for FindGrid {
    type Output = Result<Grids, ReadError>;

    fn inputs(&self) -> Vec<&Path> {
        Vec::new()
    }

    fn run(self, _: &dyn FileSystem, _: Progress<'_>) -> JobResult<Self::Output> {
        Ok(import::find(&self.0))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Pasted {
    /// Rows of our own codes, as Copy and spreadsheets give, or the grid of a whole file.
    Cells(Grid),
    Foreign(Grids),
    Link(Result<Link, LinkError>),
    Nothing(ReadError),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ReadPaste(pub(crate) String);

impl Run for ReadPaste {
    type Output = Pasted;

    fn inputs(&self) -> Vec<&Path> {
        Vec::new()
    }

    fn is_brief(&self) -> bool {
        self.0.len() < 2000
    }

    fn run(self, _: &dyn FileSystem, _: Progress<'_>) -> JobResult<Pasted> {
        if let Some(link) = Link::parse(&self.0) {
            return Ok(Pasted::Link(link));
        }
        let bytes = self.0.as_bytes();
        if import::has_maze_header(bytes) {
            return Ok(MazeFile::parse(bytes)
                .map_or_else(Pasted::Nothing, |file| Pasted::Cells(file.maze.grid)));
        }
        let is_whole_level =
            |size: Size| size.width().min(size.height()) >= 10 && !self.0.contains('\t');
        Ok(match (rows::parse(&self.0), import::find(bytes)) {
            (Ok(_), Ok(grid))
                if grid.all.len() > 1
                    || (is_whole_level(grid.chosen().size)
                        && grid.chosen().plain_legend().is_none()) =>
            {
                Pasted::Foreign(grid)
            }
            (Ok(cells), _) => Pasted::Cells(cells),
            (Err(_), Ok(grid)) => Pasted::Foreign(grid),
            (Err(error), _) if bytes.first().is_some_and(u8::is_ascii_digit) => {
                Pasted::Nothing(error)
            }
            (_, Err(error)) => Pasted::Nothing(error),
        })
    }
}

/// Writes a recovery copy to this path.
#[derive(Serialize, Deserialize)]
pub(crate) struct KeepCopy(pub(crate) PathBuf, pub(crate) Snapshot);

impl Run for KeepCopy {
    type Output = ();

    fn inputs(&self) -> Vec<&Path> {
        Vec::new()
    }

    fn is_brief(&self) -> bool {
        true
    }

    fn run(self, files: &dyn FileSystem, _: Progress<'_>) -> JobResult<()> {
        let json = self.1.to_json().map_err(|why| why.to_string())?;
        files.write(&self.0, &json, Durability::Synced).map_err(|why| why.to_string())
    }
}

/// How work on many files went.
#[derive(Serialize, Deserialize)]
pub(crate) struct BatchReport {
    pub(crate) folder: PathBuf,
    pub(crate) summary: String,
    /// What the user must know besides, a sentence each.
    pub(crate) remarks: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct WriteSet(pub(crate) Batch);

impl Run for WriteSet {
    type Output = Result<BatchReport, String>;

    fn inputs(&self) -> Vec<&Path> {
        self.0
            .unique_beside
            .iter()
            .flatten()
            .chain([&self.0.folder])
            .map(PathBuf::as_path)
            .collect()
    }

    fn run(self, files: &dyn FileSystem, progress: Progress<'_>) -> JobResult<Self::Output> {
        Ok(self.write(files, progress))
    }
}

impl WriteSet {
    fn write(self, files: &dyn FileSystem, progress: Progress<'_>) -> Result<BatchReport, String> {
        let batch = self.0;
        let totals = batch.write(files, progress).map_err(|why| match why {
            BatchError::Exists(_) => {
                let setting = if batch.name.is_some() { "name" } else { "seed" };
                format!("Nothing was written, because {why}. Choose another {setting} or folder.")
            }
            BatchError::Other(why) => format!("The set was not finished: {why}."),
        })?;
        let remarks = [
            batch.shortage(&totals).map(|why| format!("The layouts ran out: {why}.")),
            (totals.repeats() > 0)
                .then(|| format!("{} of them repeat the walls of another.", totals.repeats())),
            (totals.off_target > 0).then(|| {
                format!(
                    "{} stayed short of the difficulty: {} could get no nearer.",
                    counted(totals.off_target, "level"),
                    batch.tune_by.means()
                )
            }),
            totals
                .missed_aims()
                .filter(|_| batch.aims == [None; 2])
                .map(|why| format!("Note that {why}.")),
            totals
                .is_too_large
                .then(|| "At this size there are too many junctions for the game.".into()),
        ];
        let summary = format!(
            "Wrote {}, from seed {}.",
            counted(totals.written, "level"),
            batch.recipe.settings.seed
        );
        Ok(BatchReport {
            folder: batch.folder,
            summary,
            remarks: remarks.into_iter().flatten().collect(),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FileAction {
    Rename,
    Duplicate,
    Trash,
    /// Takes a file out of the editor's own trash.
    PutBack,
    /// Removes a file from the editor's own trash for good.
    Delete,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ActOnFiles {
    pub(crate) action: FileAction,
    pub(crate) paths: Vec<PathBuf>,
    /// The folder that a file is put back into if the trash does not know where it came from.
    pub(crate) home: PathBuf,
}

impl Run for ActOnFiles {
    type Output = BatchReport;

    fn inputs(&self) -> Vec<&Path> {
        self.paths.iter().take(1).filter_map(|path| path.parent()).collect()
    }

    fn is_brief(&self) -> bool {
        true
    }

    fn run(self, files: &dyn FileSystem, progress: Progress<'_>) -> JobResult<BatchReport> {
        let on_step = progress.counter(self.paths.len());
        let mut changed = 0;
        let mut remarks = Vec::new();
        for path in self.paths.iter().take_while(|_| !progress.is_cancelled()) {
            match self.act_on(path, files) {
                Ok(()) => changed += 1,
                Err(why) => remarks.push(format!("{} was left as it is: {why}.", name_of(path))),
            }
            on_step();
        }
        if let more @ 1.. = remarks.len().saturating_sub(MOST_REMARKS) {
            remarks.splice(MOST_REMARKS.., [format!("And {more} more.")]);
        }
        let done = match self.action {
            FileAction::Trash => "Moved to the trash",
            FileAction::PutBack => "Put back",
            FileAction::Delete => "Deleted",
            FileAction::Rename | FileAction::Duplicate => "Duplicated",
        };
        let folder = self
            .paths
            .first()
            .and_then(|path| path.parent())
            .map(Path::to_owned)
            .unwrap_or_default();
        Ok(BatchReport {
            folder,
            summary: format!("{done}: {}.", counted(changed, "file")),
            remarks,
        })
    }
}

impl ActOnFiles {
    fn act_on(&self, path: &Path, files: &dyn FileSystem) -> io::Result<()> {
        match self.action {
            FileAction::Trash => files.trash(path),
            FileAction::Delete => files.remove(path),
            FileAction::PutBack => {
                let place = files.trashed_from(path).unwrap_or(self.home.join(name_of(path)));
                files.create_folder(place.parent().unwrap_or(&self.home))?;
                files.rename(path, &files.unused(&place))
            }
            FileAction::Rename | FileAction::Duplicate => duplicate(path, files),
        }
    }
}

fn duplicate(path: &Path, files: &dyn FileSystem) -> io::Result<()> {
    let bytes = files.read(path)?;
    if bytes.len() > crate::format::MAX_FILE_BYTES {
        return Err(io::Error::other("it is too large for a maze"));
    }
    files.save(&files.numbered(path), &bytes).map_err(io::Error::other)
}
