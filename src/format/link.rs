//! A level in an address: `#maze=` or `#layout=`, and the file's bytes as raw DEFLATE in base64url.
//!
//! Links are stored in other people's messages, so every later release must read them.

use std::io::Write;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use flate2::{Compression, Decompress, FlushDecompress, Status, write::DeflateEncoder};
use serde::{Deserialize, Serialize};

use super::{MAX_FILE_BYTES, MazeFile, berkeley};
use crate::maze::GameKind;

const KEYS: [(GameKind, &str); 2] =
    [(GameKind::Framework, "#maze="), (GameKind::Berkeley, "#layout=")];
/// DEFLATE cannot shrink anything by more.
const MOST_INFLATION: usize = 1032;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Link {
    pub(crate) file: MazeFile,
    /// Whether it opens straight into the game.
    pub(crate) plays: bool,
}

#[derive(Debug, PartialEq, thiserror::Error, Serialize, Deserialize)]
pub(crate) enum LinkError {
    #[error("the link is cut short or damaged; copy all of it again")]
    Damaged,
    #[error("the link holds more than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("the level in the link cannot be read: {0}")]
    Unreadable(super::ReadError),
}

/// The game, and what follows its key.
fn split(text: &str) -> Option<(GameKind, &str)> {
    // Mail and chat put quotes and brackets round a link, and a full stop after it.
    let text =
        text.trim_matches(|letter: char| letter.is_whitespace() || "<>()\"'.,".contains(letter));
    let (site, fragment) = text.split_at(text.find('#')?);
    if !site.is_empty() && (!site.contains("://") || site.contains(char::is_whitespace)) {
        return None;
    }
    KEYS.into_iter().find_map(|(game, key)| Some((game, fragment.strip_prefix(key)?)))
}

impl Link {
    /// `site` is the address of the web version.
    pub(crate) fn to_address(&self, site: &str) -> String {
        let game = self.file.maze.game();
        let bytes = if game == GameKind::Berkeley {
            self.file.to_layout().0.into_bytes()
        } else {
            self.file.to_bytes()
        };
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
        let packed = encoder
            .write_all(&bytes)
            .and_then(|()| encoder.finish())
            .expect("a Vec takes any bytes");
        let (_, key) = KEYS.into_iter().find(|key| key.0 == game).expect("every game has a key");
        format!(
            "{site}{key}{}{}",
            URL_SAFE_NO_PAD.encode(packed),
            if self.plays { "&play" } else { "" }
        )
    }

    /// `None` if `text` is not meant as a link.
    pub(crate) fn parse(text: &str) -> Option<Result<Self, LinkError>> {
        let (game, fragment) = split(text)?;
        let mut parts = fragment.split('&');
        Some(inflate(parts.next()?).and_then(|bytes| {
            let read = if game == GameKind::Berkeley {
                berkeley::read(&bytes)
            } else {
                MazeFile::parse(&bytes)
            };
            Ok(Self {
                file: read.map_err(LinkError::Unreadable)?,
                plays: parts.any(|part| part == "play"),
            })
        }))
    }
}

fn inflate(encoded: &str) -> Result<Vec<u8>, LinkError> {
    // Mail breaks long lines.
    let joined: String = encoded.split_whitespace().collect();
    let packed =
        URL_SAFE_NO_PAD.decode(joined.trim_end_matches('=')).map_err(|_| LinkError::Damaged)?;
    let mut bytes =
        Vec::with_capacity(packed.len().saturating_mul(MOST_INFLATION).min(MAX_FILE_BYTES) + 1);
    let mut decoder = Decompress::new(false);
    match decoder.decompress_vec(&packed, &mut bytes, FlushDecompress::Finish) {
        _ if bytes.len() > MAX_FILE_BYTES => Err(LinkError::TooLarge),
        Ok(Status::StreamEnd) if decoder.total_in() == packed.len() as u64 => Ok(bytes),
        _ => Err(LinkError::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Settings, Symmetry, generate};

    const SITE: &str = "https://mazes.example/editor/";

    fn level(seed: u64) -> Link {
        let settings = Settings {
            seed,
            varied: true,
            symmetry: Symmetry::ALL[seed as usize % 4],
            ..Settings::default()
        };
        Link { file: generate(&settings).unwrap().into(), plays: seed.is_multiple_of(3) }
    }

    #[test]
    fn a_level_takes_under_600_characters_and_comes_back_however_it_was_quoted() {
        for link in (0..24).map(level) {
            let address = link.to_address(SITE);
            assert!(address.len() < 600, "{}", address.len());
            for text in [
                address.clone(),
                format!(" <{address}>.\n"),
                format!("{}\r\n{}", &address[..76], &address[76..]),
            ] {
                assert_eq!(Link::parse(&text), Some(Ok(link.clone())));
            }
        }
    }

    #[test]
    fn a_link_that_is_cut_anywhere_or_runs_on_is_refused() {
        let address = level(1).to_address(SITE);
        for end in SITE.len() + "#maze=".len()..address.len() {
            assert_eq!(Link::parse(&address[..end]), Some(Err(LinkError::Damaged)), "{end}");
        }
        assert_eq!(Link::parse(&format!("{address}AAAA")), Some(Err(LinkError::Damaged)));
    }

    #[test]
    fn a_swollen_link_is_refused_and_a_note_that_names_one_is_no_link() {
        let mut link = level(1);
        link.file.extras.notes.push(link.to_address(SITE).into());
        assert_eq!(Link::parse(&link.file.to_text()), None);
        link.file.extras.notes.push("x".repeat(MAX_FILE_BYTES).into());
        assert_eq!(Link::parse(&link.to_address(SITE)), Some(Err(LinkError::TooLarge)));
    }

    #[test]
    fn stored_links_still_open() {
        let read = |text: &str| Link::parse(text).unwrap().unwrap();
        assert_eq!(
            read("#maze=i_ZNrEqN5TLWMeQy0TECktHuGfnFJbFcBlwA&play").file.to_text(),
            "[Maze]\n3,1\n4,2,1\n[Ghost]\n0\n"
        );
        let layout = read("#layout=U1UFAi7VAD13IAlmAwA").file;
        assert_eq!(
            (layout.maze.game(), layout.to_layout().0.as_str()),
            (GameKind::Berkeley, "%%%%%\n%P.G%\n%%%%%\n")
        );
    }
}
