//! What the figures of one run have read or solved, so that those which share an input hold it once.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::base::error::Result;

/// A `HashMap` from recipes to results, for each pair of their types.
type Kept = HashMap<TypeId, Box<dyn Any + Send>>;

/// The default keeps nothing, so a spec that is drawn twice reads its files twice.
#[derive(Debug, Clone, Default)]
pub(crate) struct Inputs(Option<Arc<Mutex<Kept>>>);

impl Inputs {
    /// Its clones share what they read. A file is never read again, so each run needs a new one.
    #[cfg(any(test, feature = "cli"))]
    pub fn shared() -> Self {
        Self(Some(Arc::default()))
    }

    /// What `read` makes of the file at `path`. `manner` is all else that the result depends on.
    pub fn file<T: Any + Clone + Send>(
        &self,
        path: &Path,
        manner: impl Hash + Eq + Send + Any,
        read: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        if self.0.is_none() { read() } else { self.made((Self::identity(path), manner), read) }
    }

    /// What `make` gives, which must follow from `recipe` and be cheap to clone. A failure is not
    /// kept.
    pub fn made<Recipe: Hash + Eq + Send + Any, T: Any + Clone + Send>(
        &self,
        recipe: Recipe,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let Some(kept) = &self.0 else { return make() };
        fn table<Table: Any + Send + Default>(kept: &mut Kept) -> &mut Table {
            let table =
                kept.entry(TypeId::of::<Table>()).or_insert_with(|| Box::<Table>::default());
            table.downcast_mut().expect("a table is kept under its own type")
        }
        let lock = || kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = table::<HashMap<Recipe, T>>(&mut lock()).get(&recipe) {
            return Ok(known.clone());
        }
        // No lock is held here, since work that uses the thread pool could deadlock with the
        // figures that wait for it. If two threads do it at once, both keep the first result.
        let fresh = make()?;
        Ok(table::<HashMap<Recipe, T>>(&mut lock()).entry(recipe).or_insert(fresh).clone())
    }

    /// One name for a file, however the documents in different folders spell its path.
    pub fn identity(path: &Path) -> PathBuf {
        path.canonicalize().unwrap_or_else(|_| path.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_once_for_each_manner() {
        let inputs = Inputs::shared();
        let get = |inputs: &Inputs, path: &str, manner: u8, value: u8| {
            inputs.file(Path::new(path), manner, || Ok(value)).unwrap()
        };
        assert!(inputs.file::<u8>(Path::new("src"), 0_u8, || Err(error!(Io, "no"))).is_err());
        assert_eq!(get(&inputs, "src", 0, 1), 1);
        assert_eq!(get(&inputs.clone(), "tests/../src", 0, 2), 1);
        assert_eq!(get(&inputs, "src", 1, 3), 3);
        assert_eq!(get(&inputs, "tests", 0, 4), 4);

        let unshared = Inputs::default();
        assert_eq!([5, 6].map(|value| get(&unshared, "src", 0, value)), [5, 6]);
    }
}
