#!/usr/bin/env bash
# `npm run release:check -- CORPUS`: the checks that are too slow for CI. Run it after `.ci/run`.
# It also needs Debian's gnubg. Set KATAGO to a command that starts KataGo to test that too.
set -euo pipefail
cd "$(dirname "$0")/.."
corpus=${1:?Name the folder of public records and positions.}
export PATH="$PATH:/usr/games" GRIDWRIGHT_DEEP=1

version=$(node -p "require('./package.json').version")
grep -qx "## $version" CHANGELOG.md || {
  echo "CHANGELOG.md has no section for $version." >&2
  exit 1
}

npm run --silent build
# A test that has a deep form reads GRIDWRIGHT_DEEP.
npx vitest run $(grep -rl GRIDWRIGHT_DEEP test --include='*.test.ts' --exclude-dir=browser)
npm run --silent test:browser -- $(grep -rl GRIDWRIGHT_DEEP test/browser --include='*.test.ts')
npm run --silent corpus -- "$corpus" --perft
npx tsx scripts/check-backgammon.ts
npm run --silent fuzz -- 100000
npm run --silent test:kills -- 15
npm run --silent test:install
echo "$version is ready to release."
