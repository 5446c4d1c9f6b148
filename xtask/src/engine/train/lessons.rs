//! The file that keeps a round's self-play.

use damson_core::Side;
use damson_engine::lab::{Lesson, Sight};

/// A file of lessons: the header, and then [`Lessons::LENGTH`] little-endian bytes for each.
pub(super) struct Lessons;

impl Lessons {
    const HEADER: &[u8] = b"DAMSONL1";
    /// The planes, the mover, the head, the points and the target.
    const LENGTH: usize = 40;

    pub(super) fn encode(lessons: &[Lesson]) -> Vec<u8> {
        let mut bytes = Self::HEADER.to_vec();
        for lesson in lessons {
            bytes.extend(lesson.sight.planes.map(u64::to_le_bytes).as_flattened());
            bytes.extend([lesson.sight.mover.index() as u8, lesson.sight.head]);
            bytes.extend(lesson.points.to_le_bytes());
            bytes.extend(lesson.target.to_le_bytes());
        }
        bytes
    }

    pub(super) fn decode(bytes: &[u8]) -> Option<Vec<Lesson>> {
        let (records, []) = bytes.strip_prefix(Self::HEADER)?.as_chunks() else {
            return None;
        };
        records.iter().map(Self::lesson).collect()
    }

    fn lesson(record: &[u8; Self::LENGTH]) -> Option<Lesson> {
        let [planes @ .., mover, head, low, high, a, b, c, d] = *record;
        let sight = Sight {
            planes: std::array::from_fn(|plane| u64::from_le_bytes(planes.as_chunks().0[plane])),
            mover: *Side::BOTH.get(usize::from(mover))?,
            head,
        };
        (usize::from(head) < Sight::HEADS).then_some(Lesson {
            sight,
            points: i16::from_le_bytes([low, high]),
            target: f32::from_le_bytes([a, b, c, d]),
        })
    }
}

#[test]
fn a_file_of_version_one_reads_back_and_a_cut_one_is_refused() {
    let file = [b"DAMSONL1\x05", &[0; 31][..], b"\x01\x02\xfe\xff\0\0\0\x3f"].concat();
    let lessons = Lessons::decode(&file).unwrap();
    let [
        Lesson {
            sight,
            points,
            target,
        },
    ] = lessons[..]
    else {
        panic!("{lessons:?}")
    };
    assert_eq!((sight.planes, sight.mover), ([5, 0, 0, 0], Side::Second));
    assert_eq!((sight.head, points, target), (2, -2, 0.5));
    assert_eq!(Lessons::encode(&lessons), file);
    assert_eq!(Lessons::decode(&file[..file.len() - 1]), None);
}
