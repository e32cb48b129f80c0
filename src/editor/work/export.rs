//! Turns a maze, or a folder's mazes, into something to take away: a file, or text for the clipboard.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io::Cursor,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{JobResult, Run};
use crate::{
    analysis::Verdict,
    batch,
    format::{MazeFile, berkeley, import, link::Link},
    maze::{Area, GameKind, counted},
    progress::Progress,
    render::{FigureStyle, Picture, Thumbnail},
    storage::{Encoded, FileSystem, Kind, encode},
};

/// Some chat and mail programs cut a link at about this length.
const SAFE_LINK_LENGTH: usize = 2000;
/// The preview of a picture is about this many pixels along its longer side.
const PREVIEW_PIXELS: usize = 700;
/// The preview of a contact sheet has only this many mazes, because each must be rated.
const PREVIEW_MAZES: usize = 4;
/// The preview of a text has at most this many lines, and this many letters in each.
const PREVIEW_TEXT: (usize, usize) = (40, 1200);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ExportFormat {
    File(Kind),
    Array,
    Link { plays: bool },
}

/// What the user chooses in the Export dialog.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ExportChoices {
    pub(crate) format: ExportFormat,
    pub(crate) style: FigureStyle,
    /// The address that a link leads to, as it is typed.
    pub(crate) site: String,
}

impl ExportChoices {
    /// The address that a link leads to, or what is wrong with the typed one.
    pub(crate) fn checked_site(&self) -> Result<&str, String> {
        let address = self.site.split('#').next().unwrap_or_default().trim();
        let host = address.strip_prefix("https://").or(address.strip_prefix("http://"));
        if host.is_none_or(|host| host.is_empty() || host.contains(char::is_whitespace)) {
            return Err("a link needs an address that begins with https:// or http://".into());
        }
        Ok(address)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Export {
    pub(crate) file: MazeFile,
    /// The cells that an array holds.
    pub(crate) area: Area,
    /// The files of a contact sheet, which is then made in place of a picture of `file`.
    pub(crate) sheet: Option<Vec<PathBuf>>,
    pub(crate) choices: ExportChoices,
}

impl Export {
    fn encode(&self, files: &dyn FileSystem, progress: Progress<'_>) -> Result<Encoded, String> {
        let Self { file, area, sheet, choices } = self;
        match (choices.format, sheet) {
            (ExportFormat::File(kind), Some(paths)) => {
                batch::sheet(paths, files, kind, choices.style, progress)
            }
            (ExportFormat::File(kind), None) => encode(file, kind, choices.style),
            (ExportFormat::Array, _) => {
                let (text, remarks) = import::to_array(file, &file.maze.grid.crop(*area));
                Ok((text.into(), remarks))
            }
            (ExportFormat::Link { plays }, _) => Ok(link(file, plays, choices.checked_site()?)),
        }
    }
}

fn link(file: &MazeFile, plays: bool, site: &str) -> Encoded {
    let address = Link { file: file.clone(), plays }.to_address(site);
    let maze = &file.maze;
    let remarks = [
        (plays && !Verdict::of(maze).errors().is_empty()).then_some(
            "This maze cannot be played yet, so whoever opens the link will see its errors.",
        ),
        (address.len() > SAFE_LINK_LENGTH).then_some("Some programs cut a link so long."),
        (maze.game() == GameKind::Berkeley && !maze.locks.is_empty()).then_some(berkeley::NO_LOCKS),
    ];
    (address.into(), remarks.into_iter().flatten().map(String::from).collect())
}

impl Run for Export {
    type Output = Result<Encoded, String>;

    fn inputs(&self) -> Vec<&Path> {
        self.sheet.iter().flatten().map(PathBuf::as_path).collect()
    }

    fn is_brief(&self) -> bool {
        !matches!(self.choices.format, ExportFormat::File(_))
            && self.file.maze.grid.size().cells() < 4000
    }

    fn run(self, files: &dyn FileSystem, progress: Progress<'_>) -> JobResult<Self::Output> {
        Ok(self.encode(files, progress))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Sample {
    Picture(Thumbnail),
    Text(String),
}

/// Makes a sample of an export, and the sentences that say what the export leaves out.
#[derive(Serialize, Deserialize)]
pub(crate) struct PreviewExport(pub(crate) Export);

impl Run for PreviewExport {
    type Output = (Sample, Vec<String>);

    fn inputs(&self) -> Vec<&Path> {
        self.0.inputs().into_iter().take(PREVIEW_MAZES).collect()
    }

    fn run(self, files: &dyn FileSystem, progress: Progress<'_>) -> JobResult<Self::Output> {
        let mut export = self.0;
        if !matches!(export.choices.format, ExportFormat::File(kind) if kind.is_picture()) {
            let (bytes, remarks) = export.encode(files, progress)?;
            return Ok((Sample::Text(start_of(&String::from_utf8_lossy(&bytes))), remarks));
        }
        let size = export.file.maze.grid.size();
        let scale = PREVIEW_PIXELS / size.width().max(size.height()) as usize;
        export.choices.format = ExportFormat::File(Kind::Png);
        export.choices.style.scale = export.sheet.is_none().then(|| scale.clamp(1, 48));
        let long_sheet = export.sheet.as_mut().filter(|paths| paths.len() > PREVIEW_MAZES);
        let more = long_sheet.map(|paths| paths.drain(PREVIEW_MAZES..).count());
        let (bytes, mut remarks) = export.encode(files, progress)?;
        remarks.extend(more.map(|more| format!("The sheet has {}.", counted(more, "more maze"))));
        Ok((Sample::Picture(thumbnail(&bytes).map_err(|why| why.to_string())?), remarks))
    }
}

fn start_of(text: &str) -> String {
    let (lines, letters) = PREVIEW_TEXT;
    text.lines().take(lines).flat_map(|line| line.chars().take(letters).chain(['\n'])).collect()
}

/// Reads back one of our own PNG files, so that the preview shows what is really written.
fn thumbnail(bytes: &[u8]) -> Result<Thumbnail, png::DecodingError> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info()?;
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    let mut pixels = vec![[0; 4]; width * height];
    reader.next_frame(pixels.as_flattened_mut())?;
    let id = BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes);
    Ok(Thumbnail { id, picture: Picture { width, height, pixels } })
}
