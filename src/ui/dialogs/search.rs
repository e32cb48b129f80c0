//! The list of all commands, which can be searched and runs the chosen one.

use egui::{
    Align, Align2, Context, FontId, Key, Modifiers, Response, RichText, ScrollArea, Sense, Ui, vec2,
};

use super::fields;
use crate::{
    editor::{Command, MENUS, ToolCommand},
    ui::{editor_view::EditorView, icons::Icon, keys, theme, widgets},
};

const FIELD: &str = "Search";
const ROW_HEIGHT: f32 = 24.0;
const MOST_ROWS: usize = 15;
/// The height that the field above the list and the line below it take.
const MARGINS: f32 = 70.0;

/// What is done with the mouse or with a family of keys, and so cannot be run from the list.
const GESTURES: &[(&str, &str, &str)] = &[
    ("Canvas", "Move the cursor", "Arrows"),
    ("Canvas", "Move the cursor to a junction or wall", "Ctrl+arrows"),
    ("Canvas", "Move the cursor to an end of the row", "Home, End"),
    ("Canvas", "Select as the cursor moves", "Hold Shift"),
    ("Mouse", "Use the tool", "Left drag"),
    ("Mouse", "Paint floor, or wall with Floor", "Right drag"),
    ("Mouse", "Close a corridor, with Corridor", "Right click"),
    ("Mouse", "Insert or delete at a ruler", "Right click"),
    ("Mouse", "Line from the last cell", "Shift+click"),
    ("Mouse", "Pick a code", "Alt+click"),
    ("Mouse", "Move a corner", "Drag its flag"),
    ("Mouse", "Zoom", "Wheel"),
    ("Mouse", "Pan", "Middle drag, two fingers"),
];

struct Entry {
    group: &'static str,
    label: &'static str,
    key: String,
    /// The command, or why this entry cannot be run.
    action: Result<Command, &'static str>,
}

/// The entries that hold every word of `query`. Those that can be run come first, and then the closest names.
fn find(ctx: &Context, editor: EditorView<'_>, query: &str) -> Vec<Entry> {
    let rows =
        MENUS.iter().flat_map(|menu| menu.groups.iter().flatten().map(|row| (menu.title, row)));
    let commands = rows
        .filter(|(_, row)| !matches!(row.command, Command::Tool(ToolCommand::Cursor(_))))
        .filter(|(_, row)| !keys::is_left_to_browser(ctx, row))
        .map(|(group, row)| Entry {
            group,
            label: row.label,
            key: keys::for_command(ctx, row.command).unwrap_or_default(),
            action: editor.disabled_reason(row.command).map_or(Ok(row.command), Err),
        });
    let gestures = GESTURES.iter().map(|&(group, label, key)| Entry {
        group,
        label,
        key: keys::named(ctx, key),
        action: Err("Do this on the canvas."),
    });
    let query = query.trim().to_lowercase();
    let is_found = |entry: &Entry| {
        let text = format!("{} {} {}", entry.group, entry.label, entry.key).to_lowercase();
        query.split_whitespace().all(|word| text.contains(word))
    };
    let mut found: Vec<Entry> = commands.chain(gestures).filter(is_found).collect();
    found.sort_by_cached_key(|entry| {
        let label = entry.label.trim_end_matches('…').to_lowercase();
        (label != query, entry.action.is_err(), !label.starts_with(&query), !label.contains(&query))
    });
    found
}

#[derive(Default)]
pub(super) struct Search {
    query: String,
    /// The place in the list of the entry that Enter runs.
    chosen: usize,
}

impl Search {
    /// Returns the command that was clicked, or the chosen one if `is_entered`.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        editor: EditorView<'_>,
        is_entered: bool,
        height: f32,
    ) -> Option<Command> {
        let page = (((height - MARGINS) / ROW_HEIGHT) as usize).clamp(3, MOST_ROWS);
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let down = presses(Key::ArrowDown) + page * presses(Key::PageDown);
        let up = presses(Key::ArrowUp) + page * presses(Key::PageUp);
        // The field keeps the keyboard, so that typing always searches.
        ui.memory_mut(|memory| memory.request_focus(fields::id_of(FIELD)));
        let field = fields::text(ui, FIELD, &mut self.query, "Type a command or a key");
        let found = find(ui.ctx(), editor, &self.query);
        let from = if field.changed() { 0 } else { self.chosen };
        self.chosen = (from + down).saturating_sub(up).min(found.len().saturating_sub(1));
        let mut taken = is_entered.then_some(self.chosen);

        ui.add_space(theme::GAP);
        let list_height = page as f32 * ROW_HEIGHT;
        let list = ScrollArea::vertical().max_height(list_height).min_scrolled_height(list_height);
        list.auto_shrink(false).animated(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (place, entry) in found.iter().enumerate() {
                let response = row(ui, editor, entry, place == self.chosen);
                if place == self.chosen && (field.changed() || down + up > 0) {
                    response.scroll_to_me(Some(Align::Center));
                }
                taken = taken.or(response.clicked().then_some(place));
            }
        });
        self.chosen = taken.unwrap_or(self.chosen);
        let action =
            found.get(self.chosen).map_or(Err("No command matches."), |entry| entry.action);
        ui.separator();
        match action {
            Ok(_) => ui.weak("Up and Down choose · Enter runs · Esc closes"),
            Err(why) => ui.colored_label(ui.visuals().warn_fg_color, keys::named(ui.ctx(), why)),
        };
        taken.and(action.ok())
    }
}

fn row(ui: &mut Ui, editor: EditorView<'_>, entry: &Entry, is_chosen: bool) -> Response {
    let size = vec2(ui.available_width() - 12.0, ROW_HEIGHT);
    let (response, strong) = widgets::row_with(ui, size, entry.label, is_chosen, Sense::CLICK);
    let weak = if is_chosen { strong } else { ui.visuals().weak_text_color() };
    let at = |x: f32| response.rect.left_center() + vec2(x, 0.0);
    let key = ui.painter().text(
        at(size.x - 8.0),
        Align2::RIGHT_CENTER,
        &entry.key,
        FontId::proportional(13.0),
        weak,
    );
    widgets::paint_text(ui, RichText::new(entry.group).small(), at(8.0), 64.0, weak);
    let colour = if entry.action.is_ok() { strong } else { weak };
    widgets::paint_text(ui, entry.label.into(), at(92.0), 260.0, colour);
    match entry.action {
        Ok(command) if editor.is_on(command) => {
            Icon::Tick.paint(ui.painter(), at(81.0), 10.0, strong);
        }
        Ok(_) => {}
        Err(why) => {
            let why = RichText::new(keys::named(ui.ctx(), why)).small();
            widgets::paint_text(ui, why, at(350.0), key.left() - at(358.0).x, weak);
        }
    }
    response
}
