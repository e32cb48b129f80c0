//! A level in an address: `#maze=` or `#layout=`, and the file's bytes as raw DEFLATE in base64url.
//!
//! Links are stored in other people's messages, so every later release must read them.

use std::io::Write;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use flate2::{Compression, Decompress, FlushDecompress, Status, write::DeflateEncoder};
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use super::{MAX_FILE_BYTES, MazeFile, berkeley};
use crate::maze::GameKind;

const KEYS: [(GameKind, &str); 2] =
    [(GameKind::Framework, "#maze="), (GameKind::Berkeley, "#layout=")];
/// DEFLATE cannot shrink anything by more than this factor.
const MOST_INFLATION: usize = 1032;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Link {
    pub(crate) file: MazeFile,
    /// Whether the link opens straight into a play-test.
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

/// The game, and all the text after its key. The link may stand in a sentence, but not in a maze's notes.
fn split(text: &str) -> Option<(GameKind, &str)> {
    let found = KEYS.into_iter().filter_map(|(game, key)| Some((text.find(key)?, game, key)));
    let (start, game, key) = found.min_by_key(|found| found.0)?;
    let before = &text[..start];
    let site = before.rsplit(char::is_whitespace).next().unwrap_or_default();
    let is_link = site.contains("://") || !before.contains(char::is_alphanumeric);
    (is_link && !super::import::has_maze_header(before.as_bytes()))
        .then(|| (game, &text[start + key.len()..]))
}

impl Link {
    /// Writes the link. `site` is the address of the web version.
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
            // The last word keeps a final `_` or `-`, which some sites take for punctuation, inside the link.
            if self.plays { "&play" } else { "&edit" }
        )
    }

    /// Reads a link, or gives `None` if `text` is not meant as one.
    pub(crate) fn parse(text: &str) -> Option<Result<Self, LinkError>> {
        let text = percent_decode_str(text).decode_utf8_lossy();
        let (game, fragment) = split(&text)?;
        let end = fragment.find(|letter: char| {
            !(letter.is_ascii_alphanumeric() || "-_=".contains(letter) || letter.is_whitespace())
        });
        let (encoded, rest) = fragment.split_at(end.unwrap_or(fragment.len()));
        let options = rest.strip_prefix('&').and_then(|options| options.split_whitespace().next());
        let plays = options.is_some_and(|options| {
            options.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == "play")
        });
        Some(inflate(encoded).and_then(|bytes| {
            let read = if game == GameKind::Berkeley {
                berkeley::read(&bytes)
            } else {
                MazeFile::parse(&bytes)
            };
            Ok(Self { file: read.map_err(LinkError::Unreadable)?, plays })
        }))
    }
}

/// Mail breaks a long link into words, and a sentence may go on after the link. So the words are
/// joined, and the packed data must end where one of them does.
fn inflate(encoded: &str) -> Result<Vec<u8>, LinkError> {
    let words = || encoded.split_whitespace().map(|word| word.trim_end_matches('='));
    let mut joined: String = words().collect();
    joined.extend(std::iter::repeat_n('A', joined.len().next_multiple_of(4) - joined.len()));
    let packed = URL_SAFE_NO_PAD.decode(joined).map_err(|_| LinkError::Damaged)?;
    let is_end_of_word = |packed_bytes: u64| {
        let letters = (4 * packed_bytes as usize).div_ceil(3);
        words()
            .scan(0, |total, word| {
                *total += word.len();
                Some(*total)
            })
            .any(|total| total == letters)
    };
    let mut bytes =
        Vec::with_capacity(packed.len().saturating_mul(MOST_INFLATION).min(MAX_FILE_BYTES) + 1);
    let mut decoder = Decompress::new(false);
    match decoder.decompress_vec(&packed, &mut bytes, FlushDecompress::Finish) {
        _ if bytes.len() > MAX_FILE_BYTES => Err(LinkError::TooLarge),
        Ok(Status::StreamEnd) if is_end_of_word(decoder.total_in()) => Ok(bytes),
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
            assert!(address.ends_with(char::is_alphabetic));
            assert!(address.len() < 600, "{}", address.len());
            for text in [
                address.clone(),
                format!(" <{address}>.\n"),
                format!("Try my level, {address} and say what you think."),
                format!("[A level]({address}), at last"),
                address
                    .replace('#', "%23")
                    .replace('=', "%3D")
                    .replace('&', "%26")
                    .replace('_', "%5F"),
                format!("{}\r\n{}", &address[..76], &address[76..]),
            ] {
                assert_eq!(Link::parse(&text), Some(Ok(link.clone())));
            }
        }
    }

    #[test]
    fn a_link_that_is_cut_anywhere_or_runs_on_is_refused() {
        let address = level(1).to_address(SITE).replace("&edit", "");
        assert_eq!(Link::parse(&format!("See {address} for more")), Some(Ok(level(1))));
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
