//! How large a proof is likely to be.

/// An estimate of the positions that are still to be proved before a defence holds.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct ProofSize(pub(super) f32);

impl ProofSize {
    /// The attacker cannot force a win.
    pub(super) const HELD: Self = Self(0.0);
    /// The attacker can.
    pub(super) const LOST: Self = Self(f32::INFINITY);
    /// No search takes on more.
    pub(super) const MOST: Self = Self(1e29);
    /// That of a position which the search cannot go into.
    pub(super) const OUT_OF_REACH: Self = Self(1e30);

    /// The guess for one piece each. The guesses are low on purpose, so that a search looks at
    /// several answers before it spends much on one.
    const SMALLEST: f32 = 5.0;
    /// The factor for each further piece of the attacker.
    const PER_PIECE: f32 = 3.0;
    /// The factor for each piece that the defender is behind.
    const PER_DEFICIT: f32 = 100.0;
    /// A guess leaves room to add up many of them.
    const LARGEST_GUESS: f32 = 1e24;

    /// The guess for a position that has not been searched.
    pub(super) fn guess([attacker, defender]: [u32; 2]) -> Self {
        let pieces = Self::PER_PIECE.powi(attacker as i32 - 1);
        let deficit = Self::PER_DEFICIT.powi(attacker.saturating_sub(defender) as i32);
        Self((Self::SMALLEST * pieces * deficit).min(Self::LARGEST_GUESS))
    }

    /// That of a position whose value is known.
    #[inline]
    pub(super) fn settled(attacker_wins: bool) -> Self {
        if attacker_wins {
            Self::LOST
        } else {
            Self::HELD
        }
    }

    #[inline]
    pub(super) fn min(self, other: Self) -> Self {
        if other < self { other } else { self }
    }

    /// The upper half of its bits, rounded up.
    #[inline]
    pub(super) fn pack(self) -> u16 {
        self.0.to_bits().div_ceil(1 << u16::BITS) as u16
    }

    #[inline]
    pub(super) fn unpack(bits: u16) -> Self {
        Self(f32::from_bits(u32::from(bits) << u16::BITS))
    }
}

/// [`ProofSize::guess`] for few pieces, worked out once.
pub(super) struct Guesses([[ProofSize; Guesses::PIECES]; Guesses::PIECES]);

impl Guesses {
    const PIECES: usize = 16;

    pub(super) fn new() -> Self {
        let guess = |attacker, defender| ProofSize::guess([attacker as u32, defender as u32]);
        let row = |attacker| std::array::from_fn(|defender| guess(attacker, defender));
        Self(std::array::from_fn(row))
    }

    #[inline]
    pub(super) fn of(&self, pieces: [u32; 2]) -> ProofSize {
        let row = self.0.get(pieces[0] as usize);
        let listed = row.and_then(|row| row.get(pieces[1] as usize).copied());
        listed.unwrap_or_else(|| ProofSize::guess(pieces))
    }
}
