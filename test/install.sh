#!/usr/bin/env bash
# Installs the packed tarball in an empty folder, and asks it about each language over the CLI, GraphQL and MCP.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
gateway=
trap '[ -z "$gateway" ] || kill "$gateway"; rm -rf "$work"' EXIT

(cd "$root" && npm pack --silent --pack-destination "$work" >/dev/null)
mkdir "$work/installed" "$work/project"
cd "$work/installed"
echo '{ "private": true }' >package.json
JOBS=max npm install --no-audit --no-fund "$work"/codereach-*.tgz
export PATH=$work/installed/node_modules/.bin:$PATH CODEREACH_HOME=$work/home

cd "$work/project"
printf 'export function tsLeaf() {}\nexport function tsRoot() { tsLeaf(); }\n' >a.ts
printf 'def pyLeaf(): pass\ndef pyRoot(): pyLeaf()\n' >a.py
printf 'class A { void javaLeaf() {}\n void javaRoot() { javaLeaf(); } }\n' >A.java
printf 'package a\nfunc goLeaf() {}\nfunc goRoot() { goLeaf() }\n' >a.go
codereach index

codereach serve --port 0 >"$work/address" 2>"$work/log" &
gateway=$!
until url=$(grep -o 'http://[^ ]*/graphql' "$work/address"); do kill -0 "$gateway" && sleep 0.2; done
post() { curl -fsS -H 'content-type: application/json' -H 'accept: application/json, text/event-stream' -d "$2" "$1"; }

for language in ts py java go; do
  request="who calls ${language}Leaf"
  [[ $(codereach ask "$request") == *${language}Root* ]]
  [[ $(post "$url" '{"query":"{ ask(request: \"'"$request"'\") { text } }"}') == *${language}Root* ]]
  call='{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"ask","arguments":{"request":"'"$request"'"}}}'
  [[ $(post "${url%graphql}mcp" "$call") == *${language}Root* ]]
done
echo "The installed package answers in every language."
