//! What a topic can ask of the shell. Both ways, it travels in the context, so that no page has to be handed it.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Id};

use super::circles::Design;
use super::poker_deal::model::promise;
use crate::disk;
use crate::math::five_card::Convention;
use crate::timeline::save;

#[derive(Clone)]
pub enum Errand {
    /// Opens the Save dialog.
    Save,
    /// A line of good news.
    Tell(String),
    /// Hands a design to the topic with this id, and goes there.
    Give { to: &'static str, gift: Gift },
}

/// A design, on its way from one topic to another.
#[derive(Clone)]
pub enum Gift {
    Circle(Design),
    Stack(promise::Design),
    Convention(Convention),
}

impl Errand {
    pub fn send(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(self)));
        ctx.request_repaint();
    }

    pub fn take(ctx: &Context) -> Option<Self> {
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Option<Self>>(Id::NULL).take())
    }
}

/// The user's named saves. It is installed anew whenever Baize writes one.
#[derive(Clone, Default)]
pub struct Shelf(Arc<PathBuf>);

impl PartialEq for Shelf {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Shelf {
    pub fn at(folder: PathBuf) -> Self {
        Self(Arc::new(folder))
    }

    pub fn install(ctx: &Context, folder: PathBuf) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Self::at(folder)));
    }

    pub fn of(ctx: &Context) -> Self {
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Self>(Id::NULL).clone())
    }

    /// The name and text of each save of one topic, by name. Open lists the unreadable ones, and says what is wrong.
    pub fn saves(&self, topic: &str) -> Vec<(String, String)> {
        let read = |path: PathBuf| Some((disk::name_of(&path), disk::read_text(&path).ok()?));
        let mut saves: Vec<_> = disk::saves_in(&self.0).filter_map(read).collect();
        saves.retain(|(_, text)| save::topic(text).is_ok_and(|id| id == topic));
        saves.sort_by_key(|(name, _)| name.to_lowercase());
        saves
    }
}
