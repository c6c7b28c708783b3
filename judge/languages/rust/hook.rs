
// The hook on the files that Rust opens: see Language.hook_files.
mod judge_files {
    use std::{env, fs::File, io, io::Seek, path::Path};

    #[cfg(unix)]
    fn copy(stream: impl std::os::unix::io::AsFd) -> io::Result<File> {
        stream.as_fd().try_clone_to_owned().map(File::from)
    }
    #[cfg(windows)]
    fn copy(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
        stream.as_handle().try_clone_to_owned().map(File::from)
    }

    fn serves(path: &Path, writes: bool, line: u32) -> bool {
        let names = if writes { ["dev/stdout", "dev/fd/1"] } else { ["dev/stdin", "dev/fd/0"] };
        let standard = names.iter().any(|name| path.ends_with(name));
        let own = !writes && path.is_relative() && path.exists();
        if own || !standard && (path.starts_with("/dev") || path.starts_with("/proc")) {
            return false;
        }
        if env::var("JUDGE_REPORT").is_ok() {
            eprintln!("\njudge-opens {} {} {}", if writes { "w" } else { "r" }, line, path.display());
        }
        let told = env::var(if writes { "JUDGE_OUTPUT" } else { "JUDGE_INPUT" });
        standard || told.map_or(false, |told| !writes || told == line.to_string())
    }

    pub fn open(line: u32, path: impl AsRef<Path>) -> io::Result<File> {
        if !serves(path.as_ref(), false, line) {
            return File::open(path);
        }
        copy(io::stdin()).and_then(|mut file| file.rewind().map(|_| file))
    }
    pub fn create(line: u32, path: impl AsRef<Path>) -> io::Result<File> {
        if serves(path.as_ref(), true, line) { copy(io::stdout()) } else { File::create(path) }
    }
    pub fn read_to_string(line: u32, path: impl AsRef<Path>) -> io::Result<String> {
        io::read_to_string(open(line, path)?)
    }
}
