// The hook on the files that JavaScript opens: see Language.hook_files.
const fs = require("fs");
const { JUDGE_REPORT, JUDGE_INPUT, JUDGE_OUTPUT } = process.env;

function serves(path, writes) {
  const line = /main\.[cm]js:(\d+)/.exec(new Error().stack);
  const standard = (writes ? /dev\/(stdout|fd\/1)$/ : /dev\/(stdin|fd\/0)$/).test(path);
  const own = /\.[cm]?js$/.test(path) || require("path").resolve(path).startsWith(process.cwd());
  if (!line || /^judge\.(in|out)$/.test(path)) return false;
  if (!standard && (/^\/(dev|proc|sys)\//.test(path) || (own && !writes && fs.existsSync(path))))
    return false;
  if (JUDGE_REPORT) fs.writeSync(2, `\njudge-opens ${writes ? "w" : "r"} ${line[1]} ${path}\n`);
  return standard || (writes ? JUDGE_OUTPUT === line[1] : JUDGE_INPUT);
}

// A path serves every function alike, which a descriptor does not.
function copyOfStream(writes) {
  const copy = writes ? "judge.out" : "judge.in";
  if (!fs.existsSync(copy)) {
    const bytes = Buffer.alloc(writes ? 0 : fs.fstatSync(0).size);
    if (bytes.length) fs.readSync(0, bytes, 0, bytes.length, 0);
    fs.writeFileSync(copy, bytes);
    if (writes) process.on("exit", () => fs.writeFileSync(1, fs.readFileSync(copy)));
  }
  return copy;
}

for (const owner of [fs, fs.promises])
  for (const name of Object.keys(owner)) {
    if (!/^((read|write|append)File|open)(Sync)?$|^create.*Stream$/.test(name)) continue;
    const real = owner[name];
    owner[name] = (path, ...rest) => {
      const writes = /^open/.test(name) ? /^[wa]/.test(rest[0]) : !/read/i.test(name);
      const named = path instanceof URL ? require("url").fileURLToPath(path) : path;
      const served = typeof named === "string" && serves(named, writes);
      return real(served ? copyOfStream(writes) : path, ...rest);
    };
  }
require("module").syncBuiltinESMExports();
