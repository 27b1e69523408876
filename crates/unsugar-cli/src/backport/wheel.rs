//! A wheel in, a wheel out. Nothing is unpacked to disk.
//!
//! <https://packaging.python.org/en/latest/specifications/binary-distribution-format/>

use super::helpers::HelpersFile;
use super::{Task, metadata, tags};
use crate::atomic;
use crate::diagnostic::Diagnostic;
use crate::paths::resolve;
use crate::rewrite::batch::{Batch, progress};
use crate::rewrite::walk::{Entry, Kind, has_extension};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use sha2::{Digest, Sha256};
use std::collections::{BTreeMap, HashSet};
use std::fmt::Display;
use std::fs::File;
use std::io::{Cursor, Read, Write};
use std::path::Path;
use std::sync::Mutex;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

/// The most that a wheel may unpack to, since it is held in memory.
const MAX_UNPACKED_BYTES: u64 = 1 << 30;

struct Member {
    name: String,
    contents: Vec<u8>,
    options: SimpleFileOptions,
}

fn invalid(why: impl Display) -> Diagnostic {
    Diagnostic::error(format!("not a valid wheel: {why}"))
}

/// Writes nothing unless every file could be back-ported.
pub(super) fn backport(
    path: &Path,
    task: &Task<'_>,
    batch: &mut Batch<'_>,
) -> Result<(), Diagnostic> {
    let mut members = read(path)?;
    let info = dist_info(&members)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = tags::file_name(&name, task.target).map_err(Diagnostic::error)?;
    let destination = task.arguments.files.out.as_ref().map(|out| out.join(name));
    if destination.as_ref().is_some_and(|it| {
        task.arguments.files.paths.iter().any(|input| resolve(input) == resolve(it))
    }) {
        return Err(Diagnostic::error("--out would overwrite this input"));
    }
    let entries = Vec::from_iter(members.iter().map(|member| entry(member, path, task)));
    let helpers = task
        .arguments
        .helpers
        .as_ref()
        .map(|it| HelpersFile::new(it, Path::new(""), &entries))
        .transpose()?;

    let (errors, changed) = (batch.errors(), Mutex::new(BTreeMap::new()));
    let needs = task.run(batch, &entries, |entry, document| {
        let contents = document.changed_bytes().map(|bytes| (entry.relative.clone(), bytes));
        changed.lock().expect("extending a map does not panic").extend(contents);
    })?;
    let Some(destination) = destination.filter(|_| batch.errors() == errors) else {
        return Ok(());
    };
    let mut changed = changed.into_inner().unwrap_or_default();
    for member in &mut members {
        let text = || {
            str::from_utf8(&member.contents).map_err(|_| format!("{} is not UTF-8", member.name))
        };
        let new = match member.name.strip_prefix(&info) {
            Some("METADATA") => {
                text().and_then(|it| metadata::metadata(it, task.target, &needs.requirements))
            }
            Some("WHEEL") => text().and_then(|it| metadata::wheel(it, task.target)),
            _ => continue,
        };
        changed.insert(member.name.clone().into(), new.map_err(Diagnostic::error)?.into_bytes());
    }
    for member in &mut members {
        if let Some(contents) = changed.remove(Path::new(&member.name)) {
            member.contents = contents;
        }
    }
    if let Some(helpers) = helpers {
        let name = helpers.relative.to_string_lossy().into_owned();
        let contents = unsugar::helpers_module(&needs.helpers, "").into_bytes();
        members.insert(0, Member { name, contents, options: options(None, None) });
    }
    let archive = pack(members, &info).map_err(Diagnostic::error)?;
    atomic::defer_interrupts();
    atomic::write(&destination, archive.as_slice(), None)
        .map_err(|error| Diagnostic::io("cannot write it", &error).in_file(destination.display()))
}

fn options(modified: Option<zip::DateTime>, mode: Option<u32>) -> SimpleFileOptions {
    (SimpleFileOptions::default().compression_method(CompressionMethod::Deflated))
        .last_modified_time(modified.unwrap_or_default())
        .unix_permissions(mode.unwrap_or(0o644))
}

fn read(path: &Path) -> Result<Vec<Member>, Diagnostic> {
    let file = File::open(path).map_err(|error| Diagnostic::io("cannot read it", &error))?;
    let mut archive = ZipArchive::new(file).map_err(invalid)?;
    let too_large = || {
        Diagnostic::error(format!(
            "it unpacks to more than the limit of {} GB",
            MAX_UNPACKED_BYTES >> 30
        ))
    };
    if archive.decompressed_size().is_some_and(|size| size > MAX_UNPACKED_BYTES.into()) {
        return Err(too_large());
    }
    let (mut members, mut room) = (Vec::new(), MAX_UNPACKED_BYTES);
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(invalid)?;
        let name = file.name().map_err(invalid)?.into_owned();
        let is_plain =
            |part: &str| !matches!(part, "" | "." | "..") && !part.contains(['\\', ':', '\0']);
        if !name.strip_suffix('/').unwrap_or(&name).split('/').all(is_plain) || file.is_symlink() {
            return Err(invalid(format!("{name:?} would be installed outside its directory")));
        }
        if file.is_dir() {
            continue;
        }
        let (options, mut contents) = (options(file.last_modified(), file.unix_mode()), Vec::new());
        // The sizes that it declares may be false.
        let length = file
            .take(room + 1)
            .read_to_end(&mut contents)
            .map_err(|error| invalid(format!("{name}: {error}")))?;
        room = room.checked_sub(length as u64).ok_or_else(too_large)?;
        members.push(Member { name, contents, options });
    }
    Ok(members)
}

/// The directory of the metadata, with its slash.
fn dist_info(members: &[Member]) -> Result<String, Diagnostic> {
    let tops = members.iter().filter_map(|member| member.name.split_inclusive('/').next());
    let found: HashSet<_> = tops.filter(|top| top.ends_with(".dist-info/")).collect();
    let [info] = Vec::from_iter(found)[..] else {
        return Err(invalid("it must have exactly one .dist-info directory"));
    };
    let mut needed = ["METADATA", "WHEEL", "RECORD"].iter().map(|name| format!("{info}{name}"));
    match needed.find(|name| members.iter().all(|member| member.name != *name)) {
        Some(missing) => Err(invalid(format!("it has no {missing}"))),
        None => Ok(info.to_owned()),
    }
}

fn entry(member: &Member, wheel: &Path, task: &Task<'_>) -> Entry {
    let path = wheel.join(&member.name);
    let is_script =
        member.name.contains(".data/scripts/") && member.contents.starts_with(b"#!python");
    let is_source = is_script || ["py", "pyi", "pyw"].iter().any(|it| has_extension(&path, it));
    let kind = match is_source && !task.exclude.hold(&path, wheel) {
        true => Kind::Member(member.contents.clone()),
        false => Kind::OtherFile,
    };
    Entry { kind, path, relative: member.name.clone().into() }
}

/// With a new `RECORD` at the end, and without the signatures of the old one.
fn pack(members: Vec<Member>, info: &str) -> zip::result::ZipResult<Vec<u8>> {
    let quoted = |name: &str| match name.contains([',', '"', '\n', '\r']) {
        true => format!("\"{}\"", name.replace('"', "\"\"")),
        false => name.to_owned(),
    };
    let (mut archive, mut record) = (ZipWriter::new(Cursor::new(Vec::new())), String::new());
    let progress = progress(members.len());
    for Member { name, contents, options } in progress.wrap_iter(members.into_iter()) {
        if !matches!(name.strip_prefix(info), Some("RECORD" | "RECORD.jws" | "RECORD.p7s")) {
            let hash = BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(&contents));
            record += &format!("{},sha256={hash},{}\n", quoted(&name), contents.len());
            archive.start_file(name, options)?;
            archive.write_all(&contents)?;
        }
    }
    progress.finish_and_clear();
    let name = format!("{info}RECORD");
    record += &format!("{},,\n", quoted(&name));
    archive.start_file(name, options(None, None))?;
    archive.write_all(record.as_bytes())?;
    Ok(archive.finish()?.into_inner())
}
