//! The lists and long strings of a JSON value.

use serde_json::Value;

use super::{
    candidates::Candidates,
    lists::{self, Item, MOST_ITEMS},
    text,
};

pub(super) fn search(value: &Value, stated_width: Option<usize>, candidates: &mut Candidates) {
    item(value, stated_width, candidates);
}

fn item<'a>(
    value: &'a Value,
    stated_width: Option<usize>,
    candidates: &mut Candidates,
) -> Item<'a> {
    match value {
        Value::Array(items) => {
            let before = candidates.count();
            let list = items
                .iter()
                .take(MOST_ITEMS)
                .map(|inner| (0, item(inner, stated_width, candidates)))
                .collect();
            lists::search(list, before, stated_width, candidates)
        }
        Value::Object(fields) => {
            let is_width = |name: &str| {
                ["width", "w", "cols", "columns"]
                    .iter()
                    .any(|known| name.eq_ignore_ascii_case(known))
            };
            let own = fields
                .iter()
                .find(|(name, _)| is_width(name))
                .and_then(|(_, width)| width.as_u64()?.try_into().ok());
            for field in fields.values() {
                search(field, own.or(stated_width), candidates);
            }
            Item::Other
        }
        Value::String(text) => {
            text::search_string(text, candidates);
            Item::Text(text.into())
        }
        Value::Number(_) | Value::Bool(_) | Value::Null => Item::Word(value.to_string().into()),
    }
}
