//! Where a subcommand writes its result, and when it may replace a file there.

use std::path::Path;

use super::{Failure, print, tell, tell_if_misnamed, tell_losses};
use crate::{
    format::MazeFile,
    render::FigureStyle,
    storage::{Disk, FileSystem, FileType, Kind, encode},
};

/// A file to write, or `-` for standard output.
pub(super) struct Output<'a> {
    pub(super) path: &'a Path,
    may_replace: bool,
}

impl<'a> Output<'a> {
    /// An output that replaces another file only if `may_replace` is set.
    pub(super) fn new(path: &'a Path, may_replace: bool) -> Self {
        Self { path, may_replace }
    }

    /// The output of a command that has read `input`.
    ///
    /// Working in place needs no `--force`, unless that would turn the input into another format.
    pub(super) fn of_input(input: &Path, path: &'a Path, is_forced: bool) -> Self {
        let is_in_place = is_same_file(input, path) && Kind::of(input) == Kind::of(path);
        Self::new(path, is_forced || is_in_place)
    }

    pub(super) fn is_standard(&self) -> bool {
        self.path == Path::new("-")
    }

    /// Whether writing would replace a file that the user has not agreed to lose.
    pub(super) fn is_taken(&self) -> bool {
        !self.may_replace
            && !self.is_standard()
            && Disk.file_type(self.path) == Some(FileType::File)
    }

    /// Writes `file` in the format that the path's extension names, or else in its own game's.
    pub(super) fn write(&self, file: &MazeFile) -> Result<(), Failure> {
        let kind = match Kind::of(self.path) {
            Kind::Maze => Kind::of_game(file.maze.game()),
            named => named,
        };
        self.write_as(file, kind, FigureStyle::default())
    }

    pub(super) fn write_as(
        &self,
        file: &MazeFile,
        kind: Kind,
        style: FigureStyle,
    ) -> Result<(), Failure> {
        if file.extras.lowercase_header && kind != Kind::Maze {
            return Err(Failure("--lowercase-header applies only to a .maze file".into()));
        }
        let (bytes, losses) = encode(file, kind, style).map_err(|why| {
            Failure(format!("{} was not written, because {why}", self.path.display()))
        })?;
        if self.is_standard() {
            return print(&bytes);
        }
        self.save(&bytes)?;
        tell_losses(&losses);
        if kind == Kind::Layout && file.maze.is_capture() {
            tell_if_misnamed(self.path);
        }
        Ok(())
    }

    /// Writes `bytes`, unless that would replace a file that holds something else.
    pub(super) fn save(&self, bytes: &[u8]) -> Result<(), Failure> {
        if !self.is_taken() {
            return Ok(Disk.save(self.path, bytes)?);
        }
        let is_same = Disk.read_start(self.path, bytes.len() + 1).is_ok_and(|old| old == bytes);
        if is_same { Ok(()) } else { Err(exists(self.path)) }
    }

    /// Prints what was done, out of the way of a maze that went to standard output.
    pub(super) fn report(&self, text: &str) -> Result<(), Failure> {
        if self.is_standard() {
            tell(text);
            return Ok(());
        }
        print(format!("{text}\n").as_bytes())
    }

    /// Fails unless the output is a maze of the Ms. Pac-Man Framework.
    pub(super) fn require_maze(&self) -> Result<(), Failure> {
        if Kind::of(self.path) == Kind::Maze {
            return Ok(());
        }
        Err(Failure("the result can be kept only as a .maze file; name one with -o".into()))
    }
}

/// Whether two names lead to one file, through links or `..`.
pub(super) fn is_same_file(one: &Path, other: &Path) -> bool {
    Disk.real_path(one) == Disk.real_path(other)
}

/// Whether the file at `path` begins as a PNG or an SVG picture does, whatever its name.
pub(super) fn holds_picture(path: &Path) -> bool {
    let start = Disk.read_start(path, 1024).unwrap_or_default();
    let text = String::from_utf8_lossy(&start);
    let first_element = text.split('<').skip(1).find(|tag| !tag.starts_with(['?', '!']));
    start.starts_with(b"\x89PNG\r\n")
        || (text.starts_with('<') && first_element.is_some_and(|tag| tag.starts_with("svg")))
}

/// The refusal to replace the file at `path`.
pub(super) fn exists(path: &Path) -> Failure {
    Failure(format!("{} exists; add --force to replace it", path.display()))
}
