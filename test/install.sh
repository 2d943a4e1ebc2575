#!/usr/bin/env bash
# Installs the product outside the checkout, and asks it about each language over the CLI, GraphQL and MCP.
# It uses the Node on PATH. `git` and `clone` take the last commit, and the others the working tree.
set -euo pipefail
kind=${1:-tarball}
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
server= size=
trap '[ -z "$server" ] || kill -- "-$server"; rm -rf "$work"' EXIT
export JOBS=max npm_config_audit=false npm_config_fund=false CODEREACH_HOME=$work/home

mkdir "$work/installed" "$work/prefix" "$work/project"
cd "$work/project"
printf 'export function tsLeaf() {}\nexport function tsRoot() { tsLeaf(); }\n' >a.ts
printf 'export function jsLeaf() {}\nexport function jsRoot() { jsLeaf(); }\n' >b.js
printf 'def pyLeaf(): pass\ndef pyRoot(): pyLeaf()\n' >a.py
printf 'class A { void javaLeaf() {}\n void javaRoot() { javaLeaf(); } }\n' >A.java
printf 'package a\nfunc goLeaf() {}\nfunc goRoot() { goLeaf() }\n' >a.go
printf 'fun ktLeaf() {}\nfun ktRoot() { ktLeaf() }\n' >a.kt
printf 'class A { void csLeaf() {}\n void csRoot() { csLeaf(); } }\n' >A.cs
printf 'fn rsLeaf() {}\nfn rsRoot() { rsLeaf(); }\n' >lib.rs
printf 'void cLeaf(void) {}\nvoid cRoot(void) { cLeaf(); }\n' >a.c
printf 'void ccLeaf() {}\nvoid ccRoot() { ccLeaf(); }\n' >a.cc
printf 'def rbLeaf; end\ndef rbRoot; rbLeaf(); end\n' >a.rb
printf '<?php\nfunction phpLeaf() {}\nfunction phpRoot() { phpLeaf(); }\n' >a.php
printf 'func swiftLeaf() {}\nfunc swiftRoot() { swiftLeaf() }\n' >a.swift
printf 'shLeaf() { :; }\nshRoot() { shLeaf; }\n' >a.sh
git init -q
git add .
git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -qm Start

# Starts a gateway in a process group of its own, and waits for its address.
serve() {
  set -m
  "$@" --port 0 >"$work/address" </dev/null &
  server=$!
  set +m
  until url=$(grep -so 'http://[^ ]*/graphql' "$work/address"); do
    kill -0 "$server" || { server=; exit 1; }
    sleep 0.2
  done
}

# Whatever calls one of these leaves a mark, even if it goes on without it.
forbid_compilers() {
  mkdir "$work/traps"
  for tool in cc c++ gcc g++ clang clang++ make; do
    printf '#!/bin/sh\ntouch "%s"\nexit 1\n' "$work/compiled" >"$work/traps/$tool"
    chmod +x "$work/traps/$tool"
  done
  export PATH=$work/traps:$PATH
}

install_tarball() {
  (cd "$root" && npm pack --silent --pack-destination "$work" >/dev/null)
  npm install --ignore-scripts --engine-strict "$@" "$work"/codereach-*.tgz
  size=$(du -smc "$work/installed" "$work/prefix" | tail -1 | cut -f1)
  ((size < 300)) || { echo "The install takes $size MB, which is not under 300." >&2 && exit 1; }
}

[ "$kind" = git ] || forbid_compilers
cd "$work/installed"
echo '{ "private": true }' >package.json
export PATH=$work/installed/node_modules/.bin:$work/prefix/bin:$PATH
case $kind in
  tarball) install_tarball ;;
  global) install_tarball --global --prefix "$work/prefix" ;;
  git) npm install --engine-strict "git+file://$root" ;;
  clone)
    git clone -q "$root" clone
    cd clone
    serve npm start -- "$work/project"
    npm_config_prefix=$work/prefix npm link
    ;;
  *) echo "Usage: test/install.sh [tarball | global | git | clone]" >&2 && exit 2 ;;
esac

expect() {
  local wanted=$1 answer
  shift
  answer=$("$@")
  [[ $answer == *"$wanted"* ]] || { printf 'No "%s" in the answer to %s:\n%s\n' "$wanted" "$*" "$answer" >&2 && exit 1; }
}
post() { curl -fsS -H 'content-type: application/json' -H 'accept: application/json, text/event-stream' -d "$2" "$1"; }

# The server ends with its input, so that stays open until the reply has come.
over_stdio() {
  local reply
  coproc codereach mcp
  echo "$1" >&"${COPROC[1]}"
  read -r -t 120 reply <&"${COPROC[0]}"
  echo "$reply"
}

cd "$work/project"
expect "$work/" command -v codereach
expect "10 into the repository" codereach index
[ -n "$server" ] || CODEREACH_LOG_LEVEL=warn serve codereach serve

for language in ts js py java go kt cs rs c cc rb php swift sh; do
  request="who calls ${language}Leaf"
  call='{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"ask","arguments":{"request":"'$request'"}}}'
  expect "${language}Root" codereach callers "${language}Leaf"
  expect "${language}Root" post "$url" '{"query":"{ ask(request: \"'"$request"'\") { text } }"}'
  expect "${language}Root" post "${url%graphql}mcp" "$call"
  expect "${language}Root" over_stdio "$call"
done

# These load what a dependency ships beside its code: the tokenizer's table, GraphiQL and the report's graph library.
expect '"tokens"' codereach context "the root of a leaf" --json
expect GraphiQL curl -fsS -H 'accept: text/html' "$url"
printf 'def pyRoot(): pyLeaf()\n' >a.py
expect cytoscape codereach review --format html

# On ARM Linux, Java's native grammar is a file for another processor.
find "$work" -name '*.node' -path '*/tree-sitter-java/*' -exec sh -c 'rm "$1" && echo foreign >"$1"' sh {} \;
export CODEREACH_HOME=$work/second-home
expect javaRoot codereach callers javaLeaf

[ ! -e "$work/compiled" ] || { echo "The install called a compiler." >&2 && exit 1; }
echo "Installed as $kind${size:+ in $size MB} on Node $(node --version), it answers in every language."
