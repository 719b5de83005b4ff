//! The real binary as a child process.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};

use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::eventually;

/// The binary, in English, with nothing of the tester's environment: no token can leak in.
pub fn command(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-bot"));
    command.env_clear().env("LANG", "C").current_dir(folder);
    command
}

/// Killed when dropped.
pub struct Process {
    child: Child,
    output: Arc<Mutex<String>>,
    readers: Vec<std::thread::JoinHandle<()>>,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let output = Arc::<Mutex<String>>::default();
        let streams: [Box<dyn Read + Send>; 2] =
            [Box::new(child.stdout.take().unwrap()), Box::new(child.stderr.take().unwrap())];
        let readers = streams.map(|stream| {
            let output = output.clone();
            let lines = BufReader::new(stream).lines().map_while(Result::ok);
            std::thread::spawn(move || {
                lines.for_each(|line| *output.lock().unwrap() += &format!("{line}\n"))
            })
        });
        Self { child, output, readers: readers.into() }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Standard output and standard error so far.
    pub fn output(&self) -> String {
        self.output.lock().unwrap().clone()
    }

    pub async fn wait_for(&mut self, words: &str) {
        eventually(words, async || {
            let said = self.output.lock().unwrap().contains(words);
            assert!(
                said || self.child.try_wait().unwrap().is_none(),
                "the bot stopped:\n{}",
                self.output()
            );
            said.then_some(())
        })
        .await;
    }

    pub async fn exit(&mut self) -> ExitStatus {
        let status = eventually("an exit", async || self.child.try_wait().unwrap()).await;
        self.readers.drain(..).for_each(|reader| reader.join().unwrap());
        status
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        drop(self.child.kill());
        self.child.wait().unwrap();
    }

    pub fn terminate(&self) {
        self.signal("TERM");
    }

    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("sh")
                .arg("-c")
                .arg(format!("kill -{name} {}", self.id()))
                .status()
                .unwrap()
                .success()
        );
    }

    /// The processor time that it has used; 0 where there is no `/proc`.
    pub fn cpu_seconds(&self) -> f64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.id())).unwrap_or_default();
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
    }

    /// A size from `/proc`, such as `VmRSS` or `VmHWM`, in MiB.
    pub fn memory(&self, field: &str) -> f64 {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.id())).unwrap_or_default();
        let kilobytes = status
            .lines()
            .find(|line| line.starts_with(field))
            .and_then(|line| line.split_whitespace().nth(1));
        kilobytes.map_or(f64::NAN, |kilobytes| kilobytes.parse::<f64>().unwrap() / 1024.0)
    }

    /// The whole HTTP response of its monitor.
    pub async fn get(&self, path: &str) -> String {
        let address = self
            .output
            .lock()
            .unwrap()
            .split("address=")
            .nth(1)
            .unwrap()
            .lines()
            .next()
            .unwrap()
            .to_owned();
        let mut socket = tokio::net::TcpStream::connect(address).await.unwrap();
        socket
            .write_all(format!("GET {path} HTTP/1.1\r\nHost: bot\r\n\r\n").as_bytes())
            .await
            .unwrap();
        let mut response = String::new();
        socket.read_to_string(&mut response).await.unwrap();
        response
    }

    /// The sum of the metrics whose lines start so.
    pub async fn metric(&self, start: &str) -> f64 {
        let text = self.get("/metrics").await;
        text.lines()
            .filter(|line| line.starts_with(start))
            .map(|line| line.rsplit(' ').next().unwrap().parse::<f64>().unwrap())
            .sum()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
