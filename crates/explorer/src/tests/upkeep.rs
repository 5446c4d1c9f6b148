use super::{Text, corpus, english, explore_in, lines};
use crate::{Blocks, Cache, Draft, Index, MemoryCache, Scope};
use damson_draughts::Checkers;
use std::io;
use std::sync::Arc;

fn library(games: usize) -> Vec<Text> {
    let game = |number| Text::new(number, "[GameType \"21\"] 11-15 23-19 *");
    (0..games).map(game).collect()
}

fn first_moves(cache: &dyn Cache, texts: &[Text]) -> Vec<String> {
    explore_in(cache, texts, &english(""))
}

fn take_reads(texts: &[Text]) -> usize {
    texts.iter().map(|text| text.reads.take()).sum()
}

#[test]
fn only_the_neighbours_of_a_change_are_read_again() {
    let (cache, mut texts) = (MemoryCache::default(), library(1000));
    assert_eq!(first_moves(&cache, &texts), ["11-15 0 0 0 1000"]);
    assert_eq!(take_reads(&texts), 1000);
    first_moves(&cache, &texts);
    assert_eq!(take_reads(&texts), 0);
    texts.remove(1);
    texts[0] = Text::new(0, "[GameType \"21\"] 9-13 *");
    assert_eq!(
        first_moves(&cache, &texts),
        ["11-15 0 0 0 998", "9-13 0 0 0 1"]
    );
    assert!((1..500).contains(&take_reads(&texts)));
}

#[test]
fn the_work_can_be_done_a_volume_at_a_time() {
    let (cache, texts) = (MemoryCache::default(), library(1000));
    let corpus = corpus(&texts, Arc::new(Checkers));
    let steps = (1..).find(|_| {
        let mut index = Index::open(&corpus, &cache, &|_, _| {});
        index.extend(|| true).unwrap();
        index.is_complete()
    });
    assert!(steps > Some(2));
    assert_eq!(take_reads(&texts), 1000);
}

#[test]
fn a_document_that_cannot_be_read_is_reported_and_tried_again() {
    let (cache, mut texts) = (MemoryCache::default(), library(2));
    texts[0].text = None;
    let corpus = corpus(&texts, Arc::new(Checkers));
    for _ in 0..2 {
        let reports = Index::open(&corpus, &cache, &|_, _| {}).reports().unwrap();
        assert_eq!(reports[0].error.clone().unwrap(), "no entry");
        assert_eq!(reports[1].games, 1);
        assert!(texts[0].reads.take() > 0);
    }
}

/// A cache that has lost the blocks above some number, and can take no more.
struct Broken(MemoryCache, u64);

struct Holed(Arc<dyn Blocks>, u64);

impl Cache for Broken {
    fn open(&self, name: &str) -> Option<Arc<dyn Blocks>> {
        Some(Arc::new(Holed(self.0.open(name)?, self.1)))
    }

    fn create(&self, _: &str) -> io::Result<Box<dyn Draft + '_>> {
        Err(io::Error::other("the disk is full"))
    }
}

impl Blocks for Holed {
    fn get(&self, number: u64) -> io::Result<Vec<u8>> {
        let kept = (number <= self.1).then_some(number);
        self.0.get(kept.ok_or(io::ErrorKind::InvalidData)?)
    }
}

#[test]
fn a_volume_that_fails_in_a_question_is_made_again_even_with_no_room() {
    let (cache, texts) = (MemoryCache::default(), library(3));
    let expected = first_moves(&cache, &texts);
    let broken = Broken(cache, crate::format::Block::Contents.number());
    let corpus = corpus(&texts, Arc::new(Checkers));
    let mut index = Index::open(&corpus, &broken, &|_, _| {});
    assert_eq!(index.coverage().0, index.coverage().1);
    let opening = index.explore(&english(""), &Scope::default());
    assert_eq!(lines(&opening.unwrap()), expected);
    let trouble = index.trouble().unwrap().to_string();
    assert!(trouble.ends_with("the disk is full"));
}
