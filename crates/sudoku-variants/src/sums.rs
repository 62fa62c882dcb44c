//! Adding digits up: the ways to make a sum, and what some cells are known to come to.

use std::sync::LazyLock;

use sudoku_core::{Cell, CellSet, DigitSet, Grid};

use crate::{Cage, Layout};

/// Every set of `count` different digits that adds up to `sum`, those with the lowest digits first.
pub fn ways(count: usize, sum: u32) -> &'static [DigitSet] {
    static WAYS: LazyLock<Vec<[Vec<DigitSet>; 46]>> = LazyLock::new(|| {
        let mut sets =
            Vec::from_iter((0..512_u16).filter_map(|bits| DigitSet::try_from(bits).ok()));
        sets.sort_unstable_by(|one, other| one.iter().cmp(other.iter()));
        let mut ways = vec![std::array::from_fn(|_| Vec::new()); 10];
        sets.into_iter().for_each(|set| ways[set.len()][of_digits(set) as usize].push(set));
        ways
    });
    WAYS.get(count).and_then(|by_sum| by_sum.get(sum as usize)).map_or(&[], Vec::as_slice)
}

pub fn of_digits(digits: DigitSet) -> u32 {
    digits.iter().map(|digit| u32::from(digit.get())).sum()
}

/// What the digits in `cells` add up to.
pub fn total(grid: &Grid, cells: CellSet) -> u32 {
    cells.iter().filter_map(|cell| grid[cell]).map(|digit| u32::from(digit.get())).sum()
}

impl Layout {
    /// The sets of digits that could fill `cage`, given those that `grid` has in it.
    ///
    /// # Examples
    ///
    /// ```
    /// use sudoku_core::{Cell, Grid};
    /// use sudoku_variants::{Cage, Layout};
    ///
    /// let cage = Cage { sum: 7, cells: Cell::all().take(2).collect() };
    /// assert_eq!(Layout::classic().combinations(cage, &Grid::EMPTY).len(), 3);
    /// ```
    pub fn combinations(&self, cage: Cage, grid: &Grid) -> Vec<DigitSet> {
        let held: DigitSet = cage.cells.iter().filter_map(|cell| grid[cell]).collect();
        let digits = self.digits();
        let ways = ways(cage.cells.len(), cage.sum).iter().copied();
        ways.filter(|&way| held.is_within(way) && way.is_within(digits)).collect()
    }

    /// What the digits of `grid`, and the sums of cages and units, show that `cells` add up to, and
    /// the cells that it leaves out.
    pub fn sum_of(&self, cells: CellSet, grid: &Grid) -> (u32, CellSet) {
        let (filled, mut sum, mut left) = (grid.filled(), 0, cells);
        let units =
            self.units().iter().map(|unit| Cage { sum: self.unit_sum(), cells: unit.cells });
        for group in units.chain(self.cages().iter().copied()) {
            let open = group.cells - filled;
            if !open.is_empty() && open.is_within(left) {
                sum += group.sum.saturating_sub(total(grid, group.cells - left));
                left -= group.cells;
            }
        }
        (sum + total(grid, left), left - filled)
    }

    /// What each unit adds up to.
    pub fn unit_sum(&self) -> u32 {
        of_digits(self.digits())
    }

    /// The digits that `grid` leaves for each empty cell: those that no peer holds, and that some
    /// combination of its cage has.
    pub(crate) fn candidates(&self, grid: &Grid) -> [DigitSet; 81] {
        let mut candidates = [DigitSet::EMPTY; 81];
        for cell in (self.cells() - grid.filled()).iter() {
            let seen = self.peers(cell).iter().filter_map(|peer: Cell| grid[peer]);
            candidates[cell.index()] = self.digits() - seen.collect::<DigitSet>();
        }
        for &cage in self.cages() {
            let possible = DigitSet::from_iter(self.combinations(cage, grid));
            cage.cells.iter().for_each(|cell| candidates[cell.index()] &= possible);
        }
        candidates
    }
}
