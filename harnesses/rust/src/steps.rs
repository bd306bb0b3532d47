use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::{env, iter};

use futures::future::BoxFuture;
use mongodb::bson::{Bson, Document, RawDocumentBuf};
use mongodb::{ClientSession, Database};

use crate::built_ins::BUILT_INS;
use crate::operations::OPERATIONS;
use crate::{Result, Tally};

/// A generated function or a built-in.
pub type Operation = for<'a> fn(
    &'a Database,
    &'a mut ClientSession,
    Parameters,
    &'a mut Tally,
) -> BoxFuture<'a, Result>;

pub struct Header {
    pub workload: String,
    pub threads: usize,
    pub warmup: usize,
}

pub struct Step {
    pub name: &'static str,
    pub operation: Operation,
    pub parameters: Parameters,
}

/// The driver takes its arguments by value, so each step gives its own away and none is copied.
pub struct Parameters(Document);

/// What a parameter can be taken as.
pub trait Parameter: Sized {
    fn from_bson(value: Bson) -> Option<Self>;
}

macro_rules! parameter {
    ($type:ty, $pattern:pat => $value:expr) => {
        impl Parameter for $type {
            fn from_bson(value: Bson) -> Option<Self> {
                let $pattern = value else { return None };
                $value
            }
        }
    };
}

parameter!(bool, Bson::Boolean(value) => Some(value));
parameter!(i32, Bson::Int32(value) => Some(value));
parameter!(String, Bson::String(value) => Some(value));
parameter!(Document, Bson::Document(value) => Some(value));
parameter!(Vec<u8>, Bson::Binary(value) => Some(value.bytes));
parameter!(Vec<Document>, Bson::Array(values) => values.into_iter().map(Document::from_bson).collect());

impl Parameter for Bson {
    fn from_bson(value: Bson) -> Option<Self> {
        Some(value)
    }
}

impl Parameters {
    pub fn take<T: Parameter>(&mut self, name: &str) -> Result<T> {
        let value = self.0.get_mut(name).map(std::mem::take);
        let wrong = || format!("the parameter {name} is missing or of another type").into();
        value.and_then(T::from_bson).ok_or_else(wrong)
    }
}

fn read_document(reader: &mut impl BufRead) -> Result<Document> {
    let mut length = [0; 4];
    reader.read_exact(&mut length)?;
    let mut bytes = length.to_vec();
    bytes.resize((u32::from_le_bytes(length) as usize).max(length.len()), 0);
    reader.read_exact(&mut bytes[length.len()..])?;
    // Document::from_reader would take keys such as "$oid" for Extended JSON.
    Ok(RawDocumentBuf::from_bytes(bytes)?.to_document()?)
}

pub fn read_documents(name: &str) -> Result<impl Iterator<Item = Result<Document>>> {
    let folder = env::var("WORKLOAD_DATA").unwrap_or_else(|_| "data".into());
    let path = Path::new(&folder).join(name);
    let file = File::open(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let mut reader = BufReader::new(file);
    Ok(iter::from_fn(move || match reader.fill_buf() {
        Ok([]) => None,
        Ok(_) => Some(read_document(&mut reader)),
        Err(error) => Some(Err(error.into())),
    }))
}

fn step(record: Document) -> Result<Step> {
    let mut fields = Parameters(record);
    let wanted: String = fields.take("operation")?;
    let mut known = OPERATIONS.iter().chain(BUILT_INS);
    let &(name, operation) = known
        .find(|(name, _)| *name == wanted)
        .ok_or_else(|| format!("there is no operation named {wanted}"))?;
    Ok(Step {
        name,
        operation,
        parameters: Parameters(fields.take("parameters")?),
    })
}

pub fn read_steps() -> Result<(Header, Vec<Step>)> {
    let mut records = read_documents("steps.bson")?;
    let first = records.next().ok_or("steps.bson is empty")??;
    let header = Header {
        workload: first.get_str("workload")?.into(),
        threads: first.get_i32("threads")?.try_into()?,
        warmup: first.get_i32("warmup")?.try_into()?,
    };
    let steps = records.map(|record| step(record?)).collect::<Result<_>>()?;
    Ok((header, steps))
}
