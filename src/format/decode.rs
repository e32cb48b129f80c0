//! Turns a file's bytes into text, and refuses a file that is past a limit.

use super::{error::ReadError, lines::lines};

/// The largest file that is read.
pub(crate) const MAX_FILE_BYTES: usize = 16 << 20;

/// Each line costs more memory than its bytes, so a file of line ends alone needs a limit too.
const MAX_LINES: usize = 1_000_000;

/// A file's bytes as text.
pub(super) struct Decoded<'a> {
    pub(super) text: std::borrow::Cow<'a, str>,
    /// False for UTF-16.
    pub(super) is_utf_8: bool,
    /// Set if some bytes were not text, and became U+FFFD.
    pub(super) damaged: bool,
}

/// Decodes a file that is read line by line.
pub(super) fn decode(bytes: &[u8]) -> Result<Decoded<'_>, ReadError> {
    let decoded = decode_any_lines(bytes)?;
    check_lines(&decoded.text)?;
    Ok(decoded)
}

pub(super) fn decode_any_lines(bytes: &[u8]) -> Result<Decoded<'_>, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::too_large());
    }
    Ok(decode_any_size(bytes))
}

pub(super) fn decode_any_size(bytes: &[u8]) -> Decoded<'_> {
    let (text, encoding, damaged) = encoding_rs::UTF_8.decode(bytes);
    Decoded { text, is_utf_8: encoding == encoding_rs::UTF_8, damaged }
}

pub(super) fn check_lines(text: &str) -> Result<(), ReadError> {
    if text.len() > MAX_LINES && lines(text).nth(MAX_LINES).is_some() {
        return Err(ReadError::whole_file("the file is past the limit of a million lines"));
    }
    Ok(())
}

/// Fails if a file of these bytes would be too large to read.
pub(crate) fn check_limits(bytes: &[u8]) -> Result<(), ReadError> {
    decode(bytes).map(drop)
}

impl ReadError {
    pub(super) fn too_large() -> Self {
        Self::whole_file(format!(
            "the file is larger than the limit of {} MiB",
            MAX_FILE_BYTES >> 20
        ))
    }
}
