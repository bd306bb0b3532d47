#!/usr/bin/env bash
# Installs what the driver tests and the workloads need on Debian. See docs/toolchains.md.
set -euo pipefail

ALL=(mongod shell javascript python java kotlin csharp go rust ruby php c cpp browser fio)
ROOT=${BSON_TRANSPILE_TOOLCHAINS:-$HOME/.cache/bson-transpile/toolchains}
MONGOSH_VERSION=2.12.0
KOTLIN_VERSION=2.4.21
RUFF_VERSION=0.17.8

say() { echo "$*" >&2; }
has() { command -v "$1" >/dev/null; }
link() { ln -sfn "../$1" "$ROOT/bin/$(basename "$1")"; }

apt_install() {
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "installing ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  if [[ ! ${apt_updated:-} ]]; then
    "${as_root[@]}" apt-get update -qq
    apt_updated=yes
  fi
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# once FOLDER COMMAND...: fills $ROOT/FOLDER. The mark comes last, so an interrupted install starts afresh.
once() {
  local folder=$ROOT/$1
  shift
  [[ ! -e $folder/.installed ]] || return 0
  say "installing $folder"
  rm -rf "$folder"
  "$1" "$folder" "${@:2}"
  touch "$folder/.installed"
}

need() {
  has "$1" && return
  say "error: $1 is not on PATH. Install it first: $2"
  exit 1
}

from_conda() {
  need micromamba https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html
  micromamba create -y -q -p "$1" -c conda-forge "${@:2}" >/dev/null
}

from_npm() {
  mkdir -p "$1"
  npm install --prefix "$1" --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel error "$2" >/dev/null
}

from_pypi() {
  python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv python3-pip
  python3 -m venv "$1"
  "$1/bin/pip" install -q --disable-pip-version-check "${@:2}"
}

kotlin_from_maven() {
  mkdir -p "$1"
  cat >"$1/pom.xml" <<POM
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>local</groupId>
  <artifactId>kotlinc</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.jetbrains.kotlin</groupId>
      <artifactId>kotlin-compiler</artifactId>
      <version>$KOTLIN_VERSION</version>
    </dependency>
  </dependencies>
</project>
POM
  mvn -q -B -f "$1/pom.xml" org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies -DoutputDirectory=lib
  cat >"$1/kotlinc" <<'LAUNCHER'
#!/bin/sh
exec java -Xmx3g -Xss16m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 \
  -cp "$(dirname "$(readlink -f "$0")")/lib/*" org.jetbrains.kotlin.cli.jvm.K2JVMCompiler "$@"
LAUNCHER
  chmod +x "$1/kotlinc"
}

install_mongod() { once mongodb from_conda 'mongodb>=8'; link mongodb/bin/mongod; link mongodb/bin/mongos; }
install_shell() { once mongosh from_npm "mongosh@$MONGOSH_VERSION"; link mongosh/node_modules/.bin/mongosh; }
install_javascript() { need node https://nodejs.org; }
install_python() { once python from_pypi pymongo scipy; once ruff from_pypi "ruff==$RUFF_VERSION"; link ruff/bin/ruff; }
install_java() { has javac || apt_install default-jdk-headless; has mvn || apt_install maven; }
install_kotlin() { install_java; once kotlin kotlin_from_maven; link kotlin/kotlinc; }
install_csharp() { once dotnet from_conda dotnet-sdk; link dotnet/lib/dotnet/dotnet; }
install_go() { has go || { once go from_conda go-nocgo; link go/bin/go; link go/bin/gofmt; }; }
install_rust() {
  has cargo && has rustfmt && has clippy-driver && return
  once rust from_conda rust
  for tool in cargo rustc rustfmt clippy-driver; do link "rust/bin/$tool"; done
}
install_ruby() { apt_install ruby ruby-mongo ruby-bson; }
install_php() { apt_install php-cli php-mbstring php-mongodb; }
install_c() { apt_install gcc libc6-dev make pkg-config libmongoc-dev valgrind; }
install_cpp() { apt_install g++ make pkg-config; once mongocxx from_conda libmongocxx libboost-headers; }
install_browser() { apt_install chromium fonts-dejavu-core; }
install_fio() { apt_install fio; }

(($#)) || set -- "${ALL[@]}"
for name; do
  if [[ " ${ALL[*]} " != *" $name "* ]]; then
    say "usage: $0 [NAME...]"
    say "names: ${ALL[*]}"
    exit 2
  fi
done

mkdir -p "$ROOT/bin"
ROOT=$(cd "$ROOT" && pwd)
exec 9>"$ROOT/.lock"
flock 9
for name; do "install_$name"; done
say "installed under $ROOT: $*"
