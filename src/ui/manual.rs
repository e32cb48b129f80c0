//! The manual, shown in a dialog from the same pages as in `docs`.

use egui::{FontId, Label, TextFormat, Ui, text::LayoutJob};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::{keys, widgets};

macro_rules! pages {
    ($($title:literal $file:literal),*) => { [$(($title, include_str!(concat!("../../docs/", $file)))),*] };
}

const PAGES: [(&str, &str); 8] = pages!(
    "First level" "first-level.md",
    "Editing" "editing.md",
    "Generating" "generating.md",
    "Rules" "rules.md",
    "Difficulty" "difficulty.md",
    "Files" "formats.md",
    "Browser" "web.md",
    "Commands" "command-line.md"
);

pub(super) fn show(ui: &mut Ui, height: f32) {
    let id = egui::Id::unique("manual page");
    let mut page: usize = ui.data(|data| data.get_temp(id)).unwrap_or(0);
    let choices: Vec<_> = PAGES
        .iter()
        .enumerate()
        .map(|(index, page)| (index, page.0, "Show this page of the manual."))
        .collect();
    widgets::segmented(ui, &mut page, &choices);
    ui.data_mut(|data| data.insert_temp(id, page));
    egui::ScrollArea::vertical().id_salt(page).max_height(height - 32.0).auto_shrink(false).show(
        ui,
        |ui| {
            widgets::scroll_by_keys(ui, height);
            ui.set_max_width(ui.available_width() - 14.0);
            markdown(ui, PAGES[page].1);
        },
    );
}

/// Lays out headings, paragraphs, lists, code and tables. Pictures are left out.
fn markdown(ui: &mut Ui, text: &str) {
    let body = TextFormat::simple(FontId::proportional(14.0), ui.visuals().text_color());
    let strong = TextFormat { color: ui.visuals().strong_text_color(), ..body.clone() };
    let code = TextFormat {
        font_id: FontId::monospace(12.5),
        background: ui.visuals().faint_bg_color,
        ..body.clone()
    };
    let mut format = body.clone();
    let mut block = LayoutJob::default();
    let mut cells: Vec<LayoutJob> = Vec::new();
    let mut number = None;
    let mut is_in_picture = false;
    for event in Parser::new_ext(text, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => is_in_picture ^= true,
            Event::Text(_) if is_in_picture => {}
            Event::Text(words) => block.append(&words, 0.0, format.clone()),
            Event::Code(words) => block.append(&keys::named(ui.ctx(), &words), 0.0, code.clone()),
            Event::SoftBreak => block.append(" ", 0.0, format.clone()),
            Event::Start(Tag::Heading { level, .. }) => {
                ui.add_space(10.0);
                format = TextFormat {
                    font_id: FontId::proportional(if level == HeadingLevel::H1 {
                        22.0
                    } else {
                        17.0
                    }),
                    ..strong.clone()
                };
            }
            Event::Start(Tag::Strong | Tag::TableHead) => format = strong.clone(),
            Event::Start(Tag::CodeBlock(_)) => format = code.clone(),
            Event::Start(Tag::List(first)) => number = first,
            Event::Start(Tag::Item) => {
                block.append(
                    &number.map_or("•  ".into(), |number| format!("{number}.  ")),
                    8.0,
                    body.clone(),
                );
                number = number.map(|number| number + 1);
            }
            Event::End(TagEnd::Strong) => format = body.clone(),
            Event::End(TagEnd::TableCell) => cells.push(std::mem::take(&mut block)),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                format = body.clone();
                ui.columns(cells.len(), |columns| {
                    for (ui, cell) in columns.iter_mut().zip(cells.drain(..)) {
                        ui.vertical(|ui| ui.add(Label::new(cell).wrap()));
                    }
                });
                ui.separator();
            }
            Event::End(
                TagEnd::Heading(_) | TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock,
            ) if !block.is_empty() => {
                format = body.clone();
                ui.add(Label::new(std::mem::take(&mut block)).wrap());
                ui.add_space(4.0);
            }
            _ => {}
        }
    }
}
