//! The fast solver's candidates, as bits, and what follows from narrowing them.

use sudoku_core::{CellSet, Digit, Grid};

use super::sum::Sum;
use crate::Layout;
use crate::areas::areas;

/// The places of the bits that are set.
pub fn each(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

pub fn bits(cells: CellSet) -> u128 {
    cells.iter().map(|cell| 1 << cell.index()).sum()
}

/// A layout in the form that is quickest to check.
pub struct Rules {
    cells: u128,
    digits: u16,
    /// An area that its cages fill exactly, with the wrong total.
    unbalanced: Option<u128>,
    pub peers: [u128; 81],
    units: Vec<(u128, Vec<u8>)>,
    /// The cages, and the smaller innies and outies.
    sums: Vec<Sum>,
    /// A bit for each unit, and for each sum, that a cell is in.
    units_of: [u32; 81],
    sums_of: [u128; 81],
    /// How promising each cell is for the first guesses.
    pub tightness: [u32; 81],
}

impl Rules {
    pub fn new(layout: &Layout) -> Self {
        let mut known = Vec::from_iter(layout.cages().iter().map(|cage| (cage.cells, cage.sum)));
        let (mut derived, mut unbalanced) = (Vec::new(), None);
        for area in if known.is_empty() { Vec::new() } else { areas(layout) } {
            let need = layout.unit_sum() * area.units.len() as u32;
            for balance in area.balances(layout.cages(), layout.cells(), need).into_iter().flatten()
            {
                match balance.cells.len() {
                    0 if balance.sum > 0 => unbalanced = unbalanced.or(Some(bits(area.cells))),
                    1..=8 => derived.push((balance.cells, balance.sum)),
                    _ => {}
                }
            }
        }
        derived.sort_by_cached_key(|(cells, _)| cells.len());
        for sum in derived {
            if known.len() < u128::BITS as usize && !known.contains(&sum) {
                known.push(sum);
            }
        }

        let unit = |cells: CellSet| (bits(cells), cells.iter().map(u8::from).collect());
        let mut rules = Self {
            cells: bits(layout.cells()),
            digits: (1 << layout.size()) - 1,
            unbalanced,
            peers: [0; 81],
            units: layout.units().iter().map(|each| unit(each.cells)).collect(),
            sums: known.iter().map(|&(cells, sum)| Sum::new(layout, cells, sum)).collect(),
            units_of: [0; 81],
            sums_of: [0; 81],
            tightness: [1; 81],
        };
        layout.cells().iter().for_each(|cell| rules.peers[cell.index()] = bits(layout.peers(cell)));
        for (index, unit) in layout.units().iter().enumerate() {
            for cell in unit.cells.iter() {
                rules.units_of[cell.index()] |= 1 << index;
            }
        }
        for (index, (cells, _)) in known.iter().enumerate() {
            for cell in cells.iter() {
                rules.sums_of[cell.index()] |= 1 << index;
                rules.tightness[cell.index()] += 2 * (9 - cells.len() as u32);
            }
        }
        rules
    }
}

/// On failure, the cells that could not be filled.
pub type Narrowed = Result<(), u128>;

#[derive(Clone, Copy)]
pub struct Board {
    candidates: [u16; 81],
    places: [u128; 9],
    /// The cells whose digit has not been taken from their peers.
    open: u128,
    /// What is still to be looked at: cells with one candidate, units and sums.
    singles: u128,
    units: u32,
    sums: u128,
}

impl Board {
    pub fn new(rules: &Rules, givens: &Grid) -> Result<Self, u128> {
        rules.unbalanced.map_or(Ok(()), Err)?;
        let mut board = Self {
            candidates: [0; 81],
            places: [0; 9],
            open: rules.cells,
            singles: 0,
            units: 0,
            sums: rules.sums_of.iter().fold(0, |all, sums| all | sums),
        };
        each(rules.cells).for_each(|cell| board.candidates[cell] = rules.digits);
        each(rules.digits.into()).for_each(|digit| board.places[digit] = rules.cells);
        for (cell, digit) in givens.digits() {
            board.keep(rules, cell.index(), 1 << (digit.get() - 1))?;
        }
        board.settle(rules).map(|()| board)
    }

    pub fn candidates(&self, cell: usize) -> u16 {
        self.candidates[cell]
    }

    pub fn places(&self, digit: usize) -> u128 {
        self.places[digit]
    }

    pub fn open(&self) -> u128 {
        self.open
    }

    pub fn grid(&self) -> Grid {
        Grid::from_fn(|cell| Digit::new(self.candidates[cell.index()].trailing_zeros() as u8 + 1))
    }

    /// Leaves `cell` only those of its candidates that are in `digits`, and follows that up.
    pub fn narrow(&mut self, rules: &Rules, cell: usize, digits: u16) -> Narrowed {
        self.keep(rules, cell, digits)?;
        self.settle(rules)
    }

    pub fn keep(&mut self, rules: &Rules, cell: usize, digits: u16) -> Narrowed {
        let (mut gone, left) = (self.candidates[cell] & !digits, self.candidates[cell] & digits);
        if gone == 0 {
            return Ok(());
        } else if left == 0 {
            return Err(1 << cell);
        }
        self.candidates[cell] = left;
        while gone != 0 {
            self.places[gone.trailing_zeros() as usize] &= !(1 << cell);
            gone &= gone - 1;
        }
        self.singles |= u128::from(left.is_power_of_two()) << cell;
        self.units |= rules.units_of[cell];
        self.sums |= rules.sums_of[cell];
        Ok(())
    }

    /// Takes `digit`, counted from 0, out of `cells`.
    pub fn clear(&mut self, rules: &Rules, cells: u128, digit: usize) -> Narrowed {
        each(cells & self.places[digit]).try_for_each(|cell| self.keep(rules, cell, !(1 << digit)))
    }

    /// The cheapest work comes first.
    fn settle(&mut self, rules: &Rules) -> Narrowed {
        loop {
            if let Some(cell) = each(self.singles).next() {
                (self.singles, self.open) = (self.singles & !(1 << cell), self.open & !(1 << cell));
                self.sums |= rules.sums_of[cell];
                self.clear(
                    rules,
                    rules.peers[cell],
                    self.candidates[cell].trailing_zeros() as usize,
                )?;
            } else if let Some(index) = each(self.sums).next() {
                rules.sums[index].narrow(self, rules)?;
                // A cell that has just become a single brings its sums back.
                self.sums &= !(1 << index);
            } else if let Some(index) = each(self.units.into()).next() {
                self.units &= !(1 << index);
                self.place_hidden(rules, &rules.units[index])?;
            } else {
                return Ok(());
            }
        }
    }

    fn place_hidden(&mut self, rules: &Rules, (unit, cells): &(u128, Vec<u8>)) -> Narrowed {
        let (mut once, mut twice) = (0, 0);
        for &cell in cells {
            let digits = self.candidates[usize::from(cell)];
            (once, twice) = (once | digits, twice | once & digits);
        }
        if once != rules.digits {
            return Err(*unit);
        }
        for cell in each(unit & self.open) {
            match self.candidates[cell] & !twice {
                0 => {}
                hidden if hidden.is_power_of_two() => self.keep(rules, cell, hidden)?,
                _ => return Err(*unit),
            }
        }
        Ok(())
    }
}
