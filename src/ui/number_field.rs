//! The one field for numbers. It is dragged, typed in, or stepped with the arrow keys.

use std::{cell::Cell, ops::RangeInclusive};

use egui::{DragValue, Key, Modifiers, Response, Ui, emath::Numeric};

use super::{theme::ROW, widgets::described};
use crate::maze::{Size, Speed, abridged};

/// How many points the pointer is dragged for one step.
const POINTS_A_STEP: f64 = 6.0;

pub(super) struct NumberField {
    range: RangeInclusive<f64>,
    step: f64,
    width: f32,
    suffix: &'static str,
    /// The value that reads "Auto".
    auto: Option<f64>,
}

/// What a field remembers while it has the keyboard.
#[derive(Clone, Copy)]
struct Typing {
    id: egui::Id,
    /// The value from before the typing began.
    start: f64,
    /// The last number that the text has been.
    number: f64,
    /// Whether the text is now something that the field does not take.
    is_refused: bool,
}

impl Typing {
    /// A text that is refused changes nothing, even though its first characters were a number.
    fn value(self) -> f64 {
        if self.is_refused { self.start } else { self.number }
    }
}

impl NumberField {
    pub(super) fn whole<T: Numeric>(range: RangeInclusive<T>) -> Self {
        let range = range.start().to_f64()..=range.end().to_f64();
        Self { range, step: 1.0, width: 52.0, suffix: "", auto: None }
    }

    pub(super) fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    pub(super) fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub(super) fn suffix(self, suffix: &'static str) -> Self {
        Self { suffix, ..self }
    }

    /// Shows `value`, and stores in it what the user enters.
    pub(super) fn edit<T: Numeric>(self, ui: &mut Ui, value: &mut T) -> Response {
        let (response, entered) = self.show(ui, value.to_f64());
        *value = entered.map_or(*value, T::from_f64);
        response
    }

    /// Like [`Self::edit`], for a value that may be left to the program. `None` lies just below the range.
    pub(super) fn edit_optional<T: Numeric>(self, ui: &mut Ui, value: &mut Option<T>) -> Response {
        let auto = self.range.start() - self.step;
        let field = Self { range: auto..=*self.range.end(), auto: Some(auto), ..self };
        let (response, entered) = field.show(ui, value.map_or(auto, T::to_f64));
        if let Some(number) = entered {
            *value = (number > auto).then(|| T::from_f64(number));
        }
        response
    }

    fn text(&self, number: f64) -> String {
        match self.auto {
            Some(auto) if number <= auto => "Auto".into(),
            _ if self.step < 0.1 => Speed::rounded(number).to_string(),
            _ => ((number * 10.0).round() / 10.0).to_string(),
        }
    }

    fn parse(&self, text: &str) -> Option<f64> {
        let text = text.trim().trim_end_matches(self.suffix).trim();
        if self.auto.is_some() && "auto".starts_with(&text.to_lowercase()) {
            return self.auto;
        }
        let number = if self.step < 1.0 {
            text.replacen(',', ".", 1).parse().ok()?
        } else {
            text.parse::<i32>().ok()?.into()
        };
        self.range.contains(&number).then_some(number)
    }

    /// Says what the field takes.
    fn rule(&self) -> String {
        let least = self.auto.map_or(*self.range.start(), |auto| auto + self.step);
        let kind = if self.step < 1.0 { "number" } else { "whole number" };
        format!("Type a {kind} from {least} to {}.", self.range.end())
    }

    /// Shows `value`. Returns the number that the user entered in this frame, if there is one.
    pub(super) fn show(self, ui: &mut Ui, value: f64) -> (Response, Option<f64>) {
        // egui rewrites the text whenever the value is not the one that it parsed. The editor may round
        // what is entered, so while the field has the keyboard it is shown its own last number.
        let place = ui.scope_id().with(ui.next_auto_id());
        let typing: Option<Typing> = ui.data(|data| data.get_temp(place));
        let before = typing.map_or(value, |typing| typing.number);
        let mut number = before;
        let is_refused = Cell::new(typing.is_some_and(|typing| typing.is_refused));
        let has_focus =
            typing.is_some_and(|typing| ui.memory(|memory| memory.has_focus(typing.id)));
        if has_focus {
            let [up, down] = [Key::ArrowUp, Key::ArrowDown]
                .map(|key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)));
            if up != down {
                is_refused.set(false);
                let steps = (number / self.step).round() + up as f64 - down as f64;
                number = (steps * self.step).clamp(*self.range.start(), *self.range.end());
            }
        }
        let longest = if has_focus { usize::MAX } else { (self.width / 8.0) as usize };
        let field = DragValue::new(&mut number)
            .range(self.range.clone())
            .clamp_existing_to_range(false)
            .speed(self.step / POINTS_A_STEP)
            .max_decimals(if self.step < 0.1 { 2 } else { usize::from(self.step < 1.0) })
            .suffix(self.suffix)
            .clip_text(true)
            .min_size(egui::vec2(self.width, ROW))
            .custom_formatter(|number, _| abridged(&self.text(number), longest))
            .custom_parser(|text| {
                let parsed = self.parse(text);
                is_refused.set(parsed.is_none());
                parsed
            });
        let response = ui.add_sized([self.width, ROW], field);
        let start = typing.map_or(value, |typing| typing.start);
        let now = Typing { id: response.id, start, number, is_refused: is_refused.get() };
        if ui.memory(|memory| memory.has_focus(response.id)) {
            ui.data_mut(|data| data.insert_temp(place, now));
            if now.is_refused {
                refuse(ui, &response, &self.rule());
            }
        } else {
            ui.data_mut(|data| data.remove::<Typing>(place));
        }
        let is_entered = now.value().total_cmp(&typing.map_or(value, Typing::value)).is_ne();
        (response, is_entered.then_some(now.value()))
    }
}

/// Says beside `field` why its text is not taken.
pub(super) fn refuse(ui: &Ui, field: &Response, why: &str) {
    let colour = ui.visuals().error_fg_color;
    egui::Tooltip::for_widget(field).show(|ui| ui.colored_label(colour, why));
}

/// Two fields, named `name` width and `name` height. Returns the first.
pub(super) fn size_fields(ui: &mut Ui, size: &mut Size, name: &str) -> Response {
    let mut width = size.width();
    let mut height = size.height();
    let field = |ui: &mut Ui, side: &mut i32, which: &str| {
        let response = NumberField::whole(1..=Size::MAX_SIDE).edit(ui, side);
        described(
            response,
            &format!("{name} {which}"),
            &format!("The {which} in cells. Drag or type."),
        )
    };
    let first = field(ui, &mut width, "width");
    ui.weak("×");
    field(ui, &mut height, "height");
    *size = Size::clamped(width, height);
    first
}
