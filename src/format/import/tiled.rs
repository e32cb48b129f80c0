//! A map of Tiled's, as XML or as JSON: its visible tile layers, merged. Its tileset is not needed.

use std::{fmt::Display, io::Read};

use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;

use super::Foreign;
use crate::{
    format::ReadError,
    maze::{Size, abridged},
};

/// The upper bits of a tile's number say how it is flipped.
const TILE: u32 = 0x0fff_ffff;
const MOST_TILES: usize = 8 << 20;
const DEEPEST: usize = 64;

fn fault(why: impl Display) -> ReadError {
    ReadError::whole_file(format!("the Tiled map cannot be read: {why}"))
}

/// The layers so far, the lowest first.
#[derive(Default)]
struct Map {
    merged: Option<(Size, Vec<u32>)>,
    layers: usize,
    left_out: Vec<String>,
    /// The width and the height of a tile in pixels, if the map is orthogonal. Only then does an offset move tiles.
    tile_size: Option<[f64; 2]>,
    /// The offset of the lowest layer, from which the others are measured.
    origin: Option<[f64; 2]>,
}

impl Map {
    /// Fails unless each tile has four neighbours, as a cell of a maze has.
    fn new(orientation: Option<&str>, tile_size: [Option<f64>; 2]) -> Result<Self, ReadError> {
        if let Some(kind @ ("hexagonal" | "staggered")) = orientation {
            return Err(fault(format_args!("it is {kind}, and a maze is a square grid")));
        }
        let is_orthogonal = matches!(orientation, None | Some("orthogonal"));
        let tile_size = is_orthogonal.then(|| tile_size.map(|side| side.unwrap_or(1.0).max(1.0)));
        Ok(Self { tile_size, ..Self::default() })
    }

    fn leave_out(&mut self, kind: &str, name: Option<&str>) {
        // The remark has no room for more.
        if self.left_out.len() < 40 {
            self.left_out
                .push(format!("the {kind} \"{}\"", abridged(name.unwrap_or_default(), 30)));
        }
    }

    /// By how many cells a layer lies off the lowest one. An offset that is not whole tiles is left out.
    fn shift(&mut self, name: Option<&str>, offset: [f64; 2]) -> [i32; 2] {
        let origin = *self.origin.get_or_insert(offset);
        let pixels = [0, 1].map(|axis| offset[axis] - origin[axis]);
        let tiles = self.tile_size.map(|size| [0, 1].map(|axis| pixels[axis] / size[axis]));
        let whole = tiles.filter(|tiles| tiles.iter().all(|count| count.fract() == 0.0));
        if whole.is_none() && pixels.iter().any(|&distance| distance != 0.0) {
            self.leave_out("offset of the layer", name);
        }
        whole.unwrap_or_default().map(|count| count as i32)
    }

    /// Adds a layer that is drawn `offset` pixels from the map's corner.
    ///
    /// `sides` are the width and the height. The tiles are read only once those are within the limits.
    fn lay(
        &mut self,
        name: Option<&str>,
        sides: [Option<i64>; 2],
        offset: [f64; 2],
        read: impl FnOnce(Size) -> Result<Vec<u32>, ReadError>,
    ) -> Result<(), ReadError> {
        let [width, height] =
            sides.map(|side| side.and_then(|side| side.try_into().ok()).unwrap_or(0));
        let size = Size::new(width, height).map_err(fault)?;
        self.layers += 1;
        if self.layers * size.cells() > MOST_TILES {
            return Err(fault(format_args!(
                "its layers are past the limit of {MOST_TILES} tiles in all"
            )));
        }
        let tiles = read(size)?;
        let [dx, dy] = self.shift(name, offset);
        let (own, merged) = self.merged.get_or_insert_with(|| (size, vec![0; size.cells()]));
        if *own != size || tiles.len() != size.cells() {
            return Err(fault(format_args!("a layer does not hold {own} tiles")));
        }
        for (pos, tile) in size.area().cells().zip(tiles).filter(|&(_, tile)| tile & TILE != 0) {
            let place = pos.offset(dx, dy);
            if !size.contains(place) {
                return Err(fault("a layer's offset moves some of its tiles off the map"));
            }
            merged[size.index(place)] = tile & TILE;
        }
        Ok(())
    }

    fn into_grid(self) -> Result<Foreign, ReadError> {
        let (size, tiles) = self.merged.ok_or_else(|| fault("it has no visible tile layer"))?;
        let names: Vec<String> = tiles.iter().map(u32::to_string).collect();
        let mut grid = Foreign::of(size.width() as usize, names.iter().map(String::as_str))?;
        if self.layers > 1 {
            grid.remarks
                .push(format!("Merged {} tile layers, with the top one winning.", self.layers));
        }
        if !self.left_out.is_empty() {
            grid.remarks.push(format!("Left out {}.", abridged(&self.left_out.join(", "), 400)));
        }
        Ok(grid)
    }
}

fn infinite() -> ReadError {
    fault("it is infinite; turn that off in the map's properties")
}

fn from_base64(text: &str, compression: Option<&str>, size: Size) -> Result<Vec<u32>, ReadError> {
    let packed = base64::prelude::BASE64_STANDARD
        .decode(text.split_ascii_whitespace().collect::<String>())
        .map_err(fault)?;
    let reader: Box<dyn Read + '_> = match compression {
        None | Some("") => Box::new(&packed[..]),
        Some("zlib") => Box::new(ZlibDecoder::new(&packed[..])),
        Some("gzip") => Box::new(GzDecoder::new(&packed[..])),
        Some(_) => {
            return Err(fault(
                "its layer format must be CSV, or Base64 with zlib, gzip or no compression",
            ));
        }
    };
    let mut bytes = Vec::new();
    reader.take(4 * size.cells() as u64 + 4).read_to_end(&mut bytes).map_err(fault)?;
    Ok(bytes.as_chunks().0.iter().map(|&tile| u32::from_le_bytes(tile)).collect())
}

pub(super) fn read_xml(text: &str) -> Result<Foreign, ReadError> {
    // Tiled writes neither. A few entities can swell to gigabytes, and the parser recurses.
    if text.contains("<!ENTITY") {
        return Err(fault("it defines an entity"));
    }
    let mut depth = 0_usize;
    for tag in text.split('<').skip(1).filter(|tag| !tag.starts_with(['?', '!'])) {
        let is_empty = tag.rsplit_once('>').is_some_and(|(inside, _)| inside.ends_with('/'));
        depth = if tag.starts_with('/') {
            depth.saturating_sub(1)
        } else {
            depth + usize::from(!is_empty)
        };
        if depth > DEEPEST {
            return Err(fault(format_args!("it is nested more than {DEEPEST} deep")));
        }
    }
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document =
        roxmltree::Document::parse_with_options(text.trim_start(), options).map_err(fault)?;
    let root = document.root_element();
    let mut map = Map::new(
        root.attribute("orientation"),
        ["tilewidth", "tileheight"].map(|name| xml_number(root, name)),
    )?;
    xml_layers(root, &mut map)?;
    map.into_grid()
}

fn xml_number(node: roxmltree::Node<'_, '_>, name: &str) -> Option<f64> {
    node.attribute(name)?.trim().parse().ok()
}

fn xml_layers(group: roxmltree::Node<'_, '_>, map: &mut Map) -> Result<(), ReadError> {
    for layer in group.children() {
        let name = layer.attribute("name");
        match layer.tag_name().name() {
            "layer" | "group"
                if ["visible", "opacity"]
                    .iter()
                    .any(|name| xml_number(layer, name) == Some(0.0)) =>
            {
                map.leave_out("hidden layer", name);
            }
            "objectgroup" => map.leave_out("object layer", name),
            "imagelayer" => map.leave_out("image layer", name),
            "group" => xml_layers(layer, map)?,
            "layer" => {
                let data = layer
                    .children()
                    .find(|node| node.has_tag_name("data"))
                    .ok_or_else(|| fault("a layer has no data"))?;
                if data.children().any(|node| node.has_tag_name("chunk")) {
                    return Err(infinite());
                }
                let side =
                    |name| layer.ancestors().find_map(|node| node.attribute(name))?.parse().ok();
                let body = data.text().unwrap_or_default().trim();
                let offset = ["offsetx", "offsety"]
                    .map(|name| layer.ancestors().filter_map(|node| xml_number(node, name)).sum());
                map.lay(name, [side("width"), side("height")], offset, |size| {
                    match data.attribute("encoding") {
                        Some("base64") => from_base64(body, data.attribute("compression"), size),
                        Some(_) => body
                            .trim_end_matches(',')
                            .split(',')
                            .map(|tile| tile.trim().parse().map_err(fault))
                            .collect(),
                        None => data
                            .children()
                            .filter(roxmltree::Node::is_element)
                            .map(|tile| {
                                tile.attribute("gid").map_or(Ok(0), str::parse).map_err(fault)
                            })
                            .collect(),
                    }
                })?;
            }
            _ => {}
        }
    }
    Ok(())
}

/// A map, a group or a layer in JSON. What is inside it stays unread until it is needed.
#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonLayer<'a> {
    #[serde(rename = "type")]
    kind: String,
    name: Option<String>,
    visible: Option<bool>,
    opacity: Option<f64>,
    offsetx: f64,
    offsety: f64,
    orientation: Option<String>,
    tilewidth: Option<f64>,
    tileheight: Option<f64>,
    width: Option<i64>,
    height: Option<i64>,
    compression: Option<String>,
    chunks: Option<IgnoredAny>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    #[serde(borrow)]
    layers: Vec<&'a RawValue>,
}

fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Result<T, ReadError> {
    serde_json::from_str(value.get()).map_err(fault)
}

pub(super) fn is_map(value: &RawValue) -> bool {
    let is_layer = |layer: &&RawValue| {
        parse(layer).is_ok_and(|layer: JsonLayer<'_>| {
            ["tilelayer", "group", "objectgroup"].contains(&&*layer.kind)
        })
    };
    value.get().starts_with('{')
        && parse(value).is_ok_and(|map: JsonLayer<'_>| map.layers.iter().any(is_layer))
}

pub(super) fn read_json(value: &RawValue) -> Result<Foreign, ReadError> {
    let root: JsonLayer<'_> = parse(value)?;
    let mut map = Map::new(root.orientation.as_deref(), [root.tilewidth, root.tileheight])?;
    json_layers(&root, &root, 0, &mut map)?;
    map.into_grid()
}

fn json_layers(
    group: &JsonLayer<'_>,
    root: &JsonLayer<'_>,
    depth: usize,
    map: &mut Map,
) -> Result<(), ReadError> {
    if depth > DEEPEST {
        return Err(fault(format_args!("it is nested more than {DEEPEST} deep")));
    }
    for layer in &group.layers {
        let mut layer: JsonLayer<'_> = parse(layer)?;
        layer.offsetx += group.offsetx;
        layer.offsety += group.offsety;
        let name = layer.name.as_deref();
        match &*layer.kind {
            "objectgroup" => map.leave_out("object layer", name),
            "imagelayer" => map.leave_out("image layer", name),
            _ if layer.visible == Some(false) || layer.opacity == Some(0.0) => {
                map.leave_out("hidden layer", name);
            }
            "group" => json_layers(&layer, root, depth + 1, map)?,
            _ if layer.chunks.is_some() => return Err(infinite()),
            _ => {
                let data = layer.data.ok_or_else(|| fault("a layer has no data"))?;
                let number = |tile: f64| {
                    (tile.fract() == 0.0)
                        .then_some(tile as i64 as u32)
                        .ok_or_else(|| fault("a tile is no whole number"))
                };
                map.lay(
                    name,
                    [layer.width.or(root.width), layer.height.or(root.height)],
                    [layer.offsetx, layer.offsety],
                    |size| {
                        if data.get().starts_with('"') {
                            from_base64(&parse::<String>(data)?, layer.compression.as_deref(), size)
                        } else {
                            parse::<Vec<f64>>(data)?.into_iter().map(number).collect()
                        }
                    },
                )?;
            }
        }
    }
    Ok(())
}
