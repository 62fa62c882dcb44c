//! The rules of one board: its size, regions, diagonals and cages.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use sudoku_core::{Cell, CellSet, Digit, DigitSet, Grid};

use crate::unit::{extent, neighbours};
use crate::{Unit, UnitKind, Variant, sums};

/// Cells whose digits differ, and add up to a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cage {
    /// What they add up to.
    pub sum: u32,
    /// Its cells, which need not be joined.
    pub cells: CellSet,
}

/// Why there is no such board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its fields are")]
pub enum LayoutError {
    #[error("the board is {0}×{0}, and only 4×4, 6×6 and 9×9 can be played")]
    Size(usize),
    #[error("{count} cells, where a {size}×{size} board has {}", size * size)]
    Cells { count: usize, size: usize },
    #[error("the region of {cell} has {count} cells, where a region has {size}")]
    RegionSize { cell: Cell, count: usize, size: usize },
    #[error("two cages overlap in {0}")]
    Overlap(Cell),
    #[error("the cage at {cell} adds up to {sum}, which {count} different digits cannot make")]
    Sum { cell: Cell, sum: u32, count: usize },
    #[error("a cage has a cell in row {row}, column {column}, which is off the board")]
    OffBoard { row: usize, column: usize },
    #[error("the {digit} in {cell} is too large for this board")]
    LargeDigit { cell: Cell, digit: Digit },
}

/// The rules of one board.
///
/// # Examples
///
/// ```
/// use sudoku_core::Cell;
/// use sudoku_variants::Layout;
///
/// let x = Layout::boxed(9)?.with_diagonals(true);
/// assert_eq!(x.peers(Cell::new(4, 4).unwrap()).len(), 32);
/// # Ok::<(), sudoku_variants::LayoutError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    size: usize,
    /// The regions, the rows, the columns, and any diagonals.
    units: Vec<Unit>,
    /// By their first cells.
    cages: Vec<Cage>,
    peers: [CellSet; 81],
}

/// The cells of a board of that size, row by row.
pub(crate) fn cells_of(size: usize) -> impl Iterator<Item = Cell> + Clone {
    Cell::all().filter(move |cell| cell.row() < size && cell.column() < size)
}

/// The cells of a board gathered by their labels, in the order of their first cells.
pub(crate) fn gather<L: PartialEq>(
    size: usize,
    labels: impl IntoIterator<Item = L>,
) -> Vec<(L, CellSet)> {
    let mut groups: Vec<(L, CellSet)> = Vec::new();
    for (cell, label) in cells_of(size).zip(labels) {
        match groups.iter_mut().find(|(other, _)| *other == label) {
            Some((_, cells)) => *cells |= cell,
            None => groups.push((label, cell.into())),
        }
    }
    groups
}

impl Layout {
    /// Classic Sudoku's.
    pub fn classic() -> Arc<Self> {
        static CLASSIC: LazyLock<Arc<Layout>> = LazyLock::new(|| {
            let boxes = sudoku_core::Unit::all().take(9).map(sudoku_core::Unit::cells);
            Arc::new(Layout::of_regions(boxes.collect()))
        });
        CLASSIC.clone()
    }

    /// A board with the usual boxes.
    ///
    /// # Errors
    ///
    /// If `size` is not 4, 6 or 9.
    pub fn boxed(size: usize) -> Result<Self, LayoutError> {
        Self::with_boxes(size, size.isqrt())
    }

    pub(crate) fn with_boxes(size: usize, high: usize) -> Result<Self, LayoutError> {
        let wide = size.checked_div(high).unwrap_or(0);
        Self::new(size, |cell| (cell.row() / high, cell.column() / wide))
    }

    /// A board on which cells with the same label make a region.
    ///
    /// # Errors
    ///
    /// If `size` is not 4, 6 or 9, or a region has not that many cells.
    pub fn new<L: PartialEq>(size: usize, label: impl Fn(Cell) -> L) -> Result<Self, LayoutError> {
        if ![4, 6, 9].contains(&size) {
            return Err(LayoutError::Size(size));
        }
        let regions = gather(size, cells_of(size).map(label)).into_iter().map(|(_, cells)| cells);
        let regions = Vec::from_iter(regions);
        match regions.iter().find(|region| region.len() != size) {
            Some(region) => Err(LayoutError::RegionSize {
                cell: region.first().unwrap_or_default(),
                count: region.len(),
                size,
            }),
            None => Ok(Self::of_regions(regions)),
        }
    }

    fn of_regions(regions: Vec<CellSet>) -> Self {
        let size = regions.len();
        let is_box =
            |&region: &CellSet| matches!(extent(region), (high, wide) if high * wide == size);
        let kind = if regions.iter().all(is_box) { UnitKind::Box } else { UnitKind::Region };
        let regions =
            regions.into_iter().enumerate().map(|(number, cells)| Unit { kind, number, cells });
        let lines =
            |kind, line: fn(Cell) -> usize| {
                gather(size, cells_of(size).map(line))
                    .into_iter()
                    .map(move |(number, cells)| Unit { kind, number, cells })
            };
        let units = regions
            .chain(lines(UnitKind::Row, Cell::row))
            .chain(lines(UnitKind::Column, Cell::column));
        Self { size, units: units.collect(), cages: Vec::new(), peers: [CellSet::EMPTY; 81] }
            .with_peers()
    }

    /// The same board, with both long diagonals as units or with neither.
    #[must_use]
    pub fn with_diagonals(mut self, has_diagonals: bool) -> Self {
        let size = self.size;
        let diagonal = |number| {
            let column = |row| if number == 0 { row } else { size - 1 - row };
            let cells = (0..size).filter_map(|row| Cell::new(row, column(row))).collect();
            Unit { kind: UnitKind::Diagonal, number, cells }
        };
        self.units.truncate(3 * size);
        self.units.extend([0, 1].map(diagonal).into_iter().filter(|_| has_diagonals));
        self.with_peers()
    }

    /// The same board, with these cages and no others. They need not cover it.
    ///
    /// # Errors
    ///
    /// If a cage leaves the board, overlaps another, or has a sum that its cells cannot make.
    pub fn with_cages(mut self, mut cages: Vec<Cage>) -> Result<Self, LayoutError> {
        cages.retain(|cage| !cage.cells.is_empty());
        cages.sort_by_cached_key(|cage| cage.cells.first());
        let (board, digits, mut caged) = (self.cells(), self.digits(), CellSet::EMPTY);
        for &Cage { sum, cells } in &cages {
            if let Some(cell) = (cells - board).first() {
                return Err(LayoutError::OffBoard {
                    row: cell.row() + 1,
                    column: cell.column() + 1,
                });
            } else if let Some(cell) = (cells & caged).first() {
                return Err(LayoutError::Overlap(cell));
            } else if !sums::ways(cells.len(), sum).iter().any(|way| way.is_within(digits)) {
                return Err(LayoutError::Sum {
                    cell: cells.first().unwrap_or_default(),
                    sum,
                    count: cells.len(),
                });
            }
            caged |= cells;
        }
        self.cages = cages;
        Ok(self.with_peers())
    }

    fn with_peers(mut self) -> Self {
        self.peers = [CellSet::EMPTY; 81];
        for group in
            self.units.iter().map(|unit| unit.cells).chain(self.cages.iter().map(|cage| cage.cells))
        {
            group.iter().for_each(|cell| self.peers[cell.index()] |= group - cell);
        }
        self
    }

    /// How many rows, columns and digits it has.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Its cells.
    pub fn cells(&self) -> CellSet {
        self.regions().iter().copied().collect()
    }

    /// Its digits.
    pub fn digits(&self) -> DigitSet {
        Digit::all().take(self.size).collect()
    }

    /// The regions, the rows, the columns, and any diagonals.
    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    /// Its boxes, or the regions of a jigsaw.
    pub fn regions(&self) -> &[Unit] {
        &self.units[..self.size]
    }

    /// The place of `unit` among the [units](Layout::units).
    pub(crate) fn index_of(&self, unit: Unit) -> usize {
        let before = match unit.kind {
            UnitKind::Box | UnitKind::Region => 0,
            UnitKind::Row => 1,
            UnitKind::Column => 2,
            UnitKind::Diagonal => 3,
        };
        before * self.size + unit.number
    }

    pub(crate) fn rows(&self) -> &[Unit] {
        &self.units[self.size..2 * self.size]
    }

    pub(crate) fn columns(&self) -> &[Unit] {
        &self.units[2 * self.size..3 * self.size]
    }

    /// Both long diagonals if they are units, or else none.
    pub fn diagonals(&self) -> &[Unit] {
        &self.units[3 * self.size..]
    }

    /// Its cages, in the order of their first cells.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// The region, row, column and any diagonals of `cell`.
    pub fn units_of(&self, cell: Cell) -> impl Iterator<Item = Unit> {
        self.units.iter().copied().filter(move |unit| unit.cells.contains(cell))
    }

    /// The cage that `cell` is in.
    pub fn cage_of(&self, cell: Cell) -> Option<Cage> {
        self.cages.iter().copied().find(|cage| cage.cells.contains(cell))
    }

    /// The other cells that share a unit or a cage with `cell`.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    pub(crate) fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::ALL, |peers, cell| peers & self.peers(cell))
    }

    /// Whether its regions are other than boxes.
    pub fn is_jigsaw(&self) -> bool {
        self.units[0].kind == UnitKind::Region
    }

    /// The variant that it is most like. `None` for classic Sudoku.
    pub fn variant(&self) -> Option<Variant> {
        match self.size {
            _ if !self.cages.is_empty() => Some(Variant::Killer),
            _ if self.is_jigsaw() => Some(Variant::Jigsaw),
            _ if !self.diagonals().is_empty() => Some(Variant::X),
            4 => Some(Variant::Four),
            6 => Some(Variant::Six),
            _ => (self.units != Self::classic().units).then_some(Variant::Jigsaw),
        }
    }

    /// The cells of `grid` whose digit stands again among their peers, and those of a full cage that
    /// does not add up.
    pub fn conflicts(&self, grid: &Grid) -> CellSet {
        let mut holders = [CellSet::EMPTY; 10];
        grid.digits().for_each(|(cell, digit)| holders[usize::from(digit.get())] |= cell);
        let repeats = |&(cell, digit): &(Cell, Digit)| {
            self.peers(cell).meets(holders[usize::from(digit.get())])
        };
        let filled = grid.filled();
        let is_off = |cage: &&Cage| {
            cage.cells.is_within(filled) && sums::total(grid, cage.cells) != cage.sum
        };
        let repeated: CellSet = grid.digits().filter(repeats).map(|(cell, _)| cell).collect();
        self.cages.iter().filter(is_off).fold(repeated, |all, cage| all | cage.cells)
    }

    /// Each cage or, with none, each region of a jigsaw, with a number from 0 that differs from those of
    /// the others that it touches.
    pub fn tints(&self) -> Vec<(CellSet, usize)> {
        let regions = self.regions().iter().filter(|_| self.is_jigsaw() && self.cages.is_empty());
        let mut tints: Vec<(CellSet, usize)> = Vec::new();
        for cells in
            self.cages.iter().map(|cage| cage.cells).chain(regions.map(|region| region.cells))
        {
            let around = neighbours(cells);
            let is_free = |tint: &usize| {
                !tints.iter().any(|(other, taken)| taken == tint && other.meets(around))
            };
            let tint = (0..).find(is_free).unwrap_or_default();
            tints.push((cells, tint));
        }
        tints
    }

    /// `grid` as a character for each cell of the board, with `.` for an empty one.
    pub fn line(&self, grid: &Grid) -> String {
        let line = grid.to_ascii();
        cells_of(self.size).map(|cell| char::from(line[cell.index()])).collect()
    }
}
