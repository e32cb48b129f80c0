//! A line of a maze file that the game ignores, kept byte for byte in whatever encoding it has.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Note(Vec<u8>);

impl Note {
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// The note for reading. Bytes that are not UTF-8 show as U+FFFD.
    pub(crate) fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.0)
    }

    pub(super) fn prefixed(&self, prefix: &str) -> Self {
        Self([prefix.as_bytes(), &self.0].concat())
    }

    /// Copies notes out of `bytes`. `text` is those bytes read as UTF-8, and `parts` are slices of
    /// `text`, in order.
    pub(super) fn copied(bytes: &[u8], text: &str, parts: &[&str]) -> Vec<Self> {
        const REPLACEMENT: usize = char::REPLACEMENT_CHARACTER.len_utf8();
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut chunks = bytes.utf8_chunks().peekable();
        let mut text_passed = 0;
        let mut bytes_passed = 0;
        let mut byte_offset = |text_offset: usize| {
            while let Some(chunk) =
                chunks.next_if(|chunk| text_passed + chunk.valid().len() < text_offset)
            {
                text_passed += chunk.valid().len() + REPLACEMENT;
                bytes_passed += chunk.valid().len() + chunk.invalid().len();
            }
            bytes_passed + text_offset - text_passed
        };
        let copy = |part: &&str| {
            let start = part.as_ptr() as usize - text.as_ptr() as usize;
            Self(bytes[byte_offset(start)..byte_offset(start + part.len())].to_vec())
        };
        parts.iter().map(copy).collect()
    }
}

impl From<String> for Note {
    fn from(text: String) -> Self {
        Self(text.into_bytes())
    }
}
