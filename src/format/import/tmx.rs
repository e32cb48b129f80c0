//! The first tile layer of a Tiled map. Its tileset is not needed.

use std::io::Read;

use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};

use super::Foreign;
use crate::{format::ReadError, maze::Size};

/// The upper bits of a tile's number say how it is flipped.
const TILE: u32 = 0x0fff_ffff;

pub(super) fn read(text: &str) -> Result<Foreign, ReadError> {
    let fault = |why: &dyn std::fmt::Display| {
        ReadError::whole_file(format!("the Tiled map cannot be read: {why}"))
    };
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(text.trim_start(), options)
        .map_err(|why| fault(&why))?;
    let layers: Vec<_> = document.descendants().filter(|node| node.has_tag_name("layer")).collect();
    let data = layers
        .first()
        .and_then(|layer| layer.children().find(|node| node.has_tag_name("data")))
        .ok_or_else(|| fault(&"it has no tile layer"))?;
    if data.children().any(|node| node.has_tag_name("chunk")) {
        return Err(fault(&"it is infinite; turn that off in the map's properties"));
    }
    let cells = |name| layers[0].attribute(name).and_then(|side| side.parse().ok()).unwrap_or(0);
    let size = Size::new(cells("width"), cells("height")).map_err(|why| fault(&why))?;
    let body = data.text().unwrap_or_default().trim();
    let tiles: Vec<u32> = match data.attribute("encoding") {
        Some("base64") => {
            let packed =
                base64::prelude::BASE64_STANDARD.decode(body).map_err(|why| fault(&why))?;
            let reader: Box<dyn Read + '_> = match data.attribute("compression") {
                None | Some("") => Box::new(&packed[..]),
                Some("zlib") => Box::new(ZlibDecoder::new(&packed[..])),
                Some("gzip") => Box::new(GzDecoder::new(&packed[..])),
                Some(_) => {
                    return Err(fault(
                        &"its layer format must be CSV, or Base64 with zlib, gzip or no compression",
                    ));
                }
            };
            let mut bytes = Vec::new();
            reader
                .take(4 * size.cells() as u64 + 4)
                .read_to_end(&mut bytes)
                .map_err(|why| fault(&why))?;
            bytes.as_chunks().0.iter().map(|&tile| u32::from_le_bytes(tile)).collect()
        }
        Some(_) => body
            .split(',')
            .map(|tile| tile.trim().parse())
            .collect::<Result<_, _>>()
            .map_err(|why| fault(&why))?,
        None => data
            .children()
            .filter(roxmltree::Node::is_element)
            .map(|tile| tile.attribute("gid").map_or(Ok(0), str::parse))
            .collect::<Result<_, _>>()
            .map_err(|why| fault(&why))?,
    };
    if tiles.len() != size.cells() {
        return Err(fault(&format!("its layer does not hold {size} tiles")));
    }
    let names: Vec<String> = tiles.iter().map(|tile| (tile & TILE).to_string()).collect();
    let mut grid =
        Foreign::of(size.width() as usize, &names.iter().map(String::as_str).collect::<Vec<_>>())?;
    grid.remarks.extend(
        (layers.len() > 1)
            .then(|| format!("The map has {} tile layers, and this is the lowest.", layers.len())),
    );
    Ok(grid)
}
