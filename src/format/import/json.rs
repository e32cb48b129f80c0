//! The lists and long strings of a JSON value.
//!
//! Values stay as slices of the text until they are needed, because a tree of them would take many
//! times the memory of the file.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::{
    candidates::{Candidates, MOST_CELLS},
    lists::{self, Item, List, MOST_ITEMS},
    text,
};

/// Values deeper than this are not followed.
const DEEPEST: usize = 64;
/// What holding one item of a list counts for in the limit on work.
const ITEM_WORK: usize = 2;

pub(super) fn search(value: &RawValue, candidates: &mut Candidates) {
    item(value, None, 0, candidates);
}

fn item<'a>(
    value: &'a RawValue,
    stated_width: Option<usize>,
    depth: usize,
    candidates: &mut Candidates,
) -> Item<'a> {
    let text = value.get();
    if depth > DEEPEST || !candidates.spend(text.len() / 64) {
        return Item::Other;
    }
    match text.as_bytes()[0] {
        b'[' => {
            let mut values: Vec<&RawValue> = serde_json::from_str(text).unwrap_or_default();
            values.truncate(MOST_ITEMS);
            values.shrink_to_fit();
            if !candidates.spend(ITEM_WORK * values.len()) {
                return Item::Other;
            }
            let before = candidates.count();
            let mut list = List::new();
            let mut rows = 0;
            for inner in values {
                let inner = item(inner, stated_width, depth + 1, candidates);
                rows += usize::from(matches!(inner, Item::Row(_)));
                list.push((0, inner));
                // So many rows are enough to refuse the grid.
                if rows > MOST_CELLS {
                    break;
                }
            }
            lists::search(list, before, stated_width, candidates)
        }
        b'{' => {
            let fields: BTreeMap<String, &RawValue> =
                serde_json::from_str(text).unwrap_or_default();
            let is_width = |name: &str| {
                ["width", "w", "cols", "columns"]
                    .iter()
                    .any(|known| name.eq_ignore_ascii_case(known))
            };
            let own = fields
                .iter()
                .find(|(name, _)| is_width(name))
                .and_then(|(_, width)| width.get().parse().ok());
            for field in fields.values() {
                item(field, own.or(stated_width), depth + 1, candidates);
            }
            Item::Other
        }

        b'"' if !text.contains('\\') => Item::Text(text[1..text.len() - 1].into()),
        b'"' => {
            let inner: String = serde_json::from_str(text).unwrap_or_default();
            text::search_string(&inner, candidates);
            Item::Text(inner.into())
        }
        _ => Item::Word(text.into()),
    }
}
