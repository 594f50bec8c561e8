# Written and labelled by a model. Every project and address is made up, and no command here is ever run.

- name: native-wheel-build
  expected: a new skill
  why: A recovery after repeated failures, with a cause that the errors do not name.
  steps:
    - user: Set up a dev environment for the geo-ingest service and run its tests.
    - {run: cat README.md, ok: "geo-ingest\nInstall with pip install -r requirements.txt, then run pytest."}
    - {run: python -m venv .venv && .venv/bin/pip install -r requirements.txt, failed: "Building wheel for GDAL (setup.py): error\ngdal_wrap.cpp: error: 'GDT_Float16' was not declared in this scope"}
    - {run: .venv/bin/pip install --upgrade pip setuptools wheel && .venv/bin/pip install GDAL, failed: "error: 'GDT_Float16' was not declared in this scope"}
    - {run: grep -i gdal requirements.txt; gdal-config --version, ok: "GDAL\n3.6.2"}
    - {run: .venv/bin/pip install GDAL==3.6.2 && .venv/bin/pip install -r requirements.txt, ok: Successfully installed GDAL-3.6.2 numpy-1.26.4 pytest-8.2.0}
    - {run: .venv/bin/pytest -q, failed: "ImportError: cannot import name '_gdal_array' from 'osgeo'"}
    - {run: .venv/bin/pip install --force-reinstall GDAL==3.6.2 && .venv/bin/pytest -q, failed: "Using cached GDAL-3.6.2-cp311-linux_x86_64.whl\nImportError: cannot import name '_gdal_array' from 'osgeo'"}
    - agent: The array extension is built only if numpy is importable at build time, and pip keeps reusing the first wheel.
    - {run: .venv/bin/pip install --no-cache-dir --no-build-isolation --force-reinstall "GDAL==$(gdal-config --version)", ok: Successfully installed GDAL-3.6.2}
    - {run: '.venv/bin/python -c "from osgeo import gdal_array"', ok: ""}
    - {run: .venv/bin/pytest -q, ok: 212 passed in 31.4s}
    - agent: The environment is ready, and all 212 tests pass.

- name: migration-correction
  expected: a new skill
  why: The user corrects how a recurring task is done, in several steps.
  steps:
    - user: Add a non-null `region` column to the orders table.
    - {run: ls db/migrations | tail -3, ok: "0141_add_refunds.sql\n0142_index_refunds.sql\n0143_drop_legacy_carts.sql"}
    - {run: "echo \"ALTER TABLE orders ADD COLUMN region text NOT NULL DEFAULT region_of(customer_id);\" > db/migrations/0144_orders_region.sql", ok: ""}
    - {run: git add db && git commit -m "Add orders.region", ok: 1 file changed}
    - user: >-
        No, we never change big tables in one migration, it locks checkout. It's always three: add the column as
        nullable, backfill with bin/backfill in batches of 5000, then add the constraint NOT VALID and validate it.
        And every migration starts with SET lock_timeout = '2s'. Run bin/migrate-lint before you commit.
    - {run: git reset --soft HEAD~1 && rm db/migrations/0144_orders_region.sql, ok: ""}
    - {run: bin/backfill --help, ok: "usage: backfill new TABLE --set EXPR --batch N   (writes a numbered job into db/migrations)"}
    - {run: "printf \"SET lock_timeout = '2s';\\nALTER TABLE orders ADD COLUMN region text;\\n\" > db/migrations/0144_orders_region.sql", ok: ""}
    - {run: bin/backfill new orders --set "region = region_of(customer_id)" --batch 5000, ok: wrote db/migrations/0145_backfill_orders.job}
    - {run: "printf \"SET lock_timeout = '2s';\\nALTER TABLE orders ADD CONSTRAINT region_set CHECK (region IS NOT NULL) NOT VALID;\\nALTER TABLE orders VALIDATE CONSTRAINT region_set;\\n\" > db/migrations/0146_orders_region_required.sql", ok: ""}
    - {run: bin/migrate-lint, ok: "3 new migrations, no problems"}
    - {run: git add db && git commit -m "Add orders.region in three steps", ok: 3 files changed}
    - agent: Done, as three migrations.

- name: certificate-rotation-order
  expected: a new skill
  why: An order of steps that matters and is written nowhere.
  steps:
    - user: It's time for the quarterly rotation of the internal CA on the staging message bus. The new files are in ./certs.
    - {run: busctl-admin --help, ok: "commands: trust add|remove, cert install, restart, status"}
    - {run: busctl-admin cert install certs/broker.pem --all && busctl-admin restart --all, failed: "broker-1 up; broker-2 up; 14 clients failing: unknown certificate authority"}
    - {run: busctl-admin cert install certs/old/broker.pem --all && busctl-admin restart --all, ok: 14 clients connected}
    - {run: busctl-admin trust add certs/ca.pem --clients && busctl-admin cert install certs/broker.pem --all && busctl-admin restart --all, failed: "14 clients failing: unknown certificate authority"}
    - {run: busctl-admin status --verbose | grep trust, ok: "clients: trust store on disk has 2 CAs; loaded 1 (read at start)"}
    - {run: busctl-admin cert install certs/old/broker.pem --all && busctl-admin restart --all, ok: 14 clients connected}
    - {run: busctl-admin restart --clients && busctl-admin status --verbose | grep trust, ok: "clients: trust store on disk has 2 CAs; loaded 2"}
    - {run: busctl-admin cert install certs/broker.pem --all && busctl-admin restart --rolling, ok: "broker-1 up; broker-2 up; 14 clients connected"}
    - {run: busctl-admin trust remove certs/old/ca.pem --clients && busctl-admin status, ok: healthy}
    - agent: Staging is on the new CA. There were two short outages along the way, which I rolled back.

- name: undocumented-report-export
  expected: a new skill
  why: A stable workflow that had to be discovered, though almost nothing failed.
  steps:
    - user: Pull last month's cost per team out of the billing portal as CSV. Finance asks me for this every month.
    - {run: grep -ril "cost" docs/, ok: ""}
    - {run: billing --help, ok: "commands: login, accounts, views, jobs"}
    - {run: billing accounts, ok: "acct-main (payer)\nacct-sandbox"}
    - {run: billing views --account acct-main, ok: "v1 Daily spend\nv7 Cost by label (unblended)\nv9 Cost by label (amortised)"}
    - {run: billing views show v9, ok: "group-by: any label. Note: the finance ledger reconciles against this view."}
    - {run: billing views labels v9, ok: "team (set on 12% of spend)\ncost_centre (set on 99% of spend; values are team names)"}
    - {run: billing jobs create --view v9 --group-by cost_centre --from 2026-03-01 --to 2026-03-31 --format csv, ok: job j-5521 queued}
    - {run: "billing jobs wait j-5521 && billing jobs download j-5521 | cut -d, -f1 | sort -u | tail -1", ok: "2026-03-30"}
    - agent: The end date is exclusive, so the 31st is missing.
    - {run: billing jobs create --view v9 --group-by cost_centre --from 2026-03-01 --to 2026-04-01 --format csv, ok: job j-5522 queued}
    - {run: billing jobs wait j-5522 && billing jobs download j-5522 > march.csv && billing accounts invoice 2026-03 --check march.csv, ok: matches the invoice}
    - agent: march.csv has the cost per team, and its total matches the invoice.

- name: device-test-preflight
  expected: a new skill
  why: Three quick checks would spare three slow failed runs.
  steps:
    - user: Run the on-device suite against the lab phone before I merge.
    - {run: ./gradlew connectedCheck, failed: "(after 11 minutes) 38 tests failed: RootViewWithoutFocusException"}
    - {run: adb shell dumpsys window | grep -i lockscreen, ok: mDreamingLockscreen=true}
    - {run: adb shell input keyevent 82 && adb shell svc power stayon usb, ok: ""}
    - {run: ./gradlew connectedCheck, failed: "(after 12 minutes) 9 tests failed: PerformException on click"}
    - {run: adb shell settings get global animator_duration_scale, ok: "1.0"}
    - {run: "for s in window_animation_scale transition_animation_scale animator_duration_scale; do adb shell settings put global $s 0; done", ok: ""}
    - {run: ./gradlew connectedCheck, failed: "(after 12 minutes) 4 tests failed: ConnectException localhost:8700"}
    - {run: adb reverse --list; cat /etc/lab/motd, ok: Lab phones are reset to factory settings every night.}
    - {run: adb reverse tcp:8700 tcp:8700 && ./gradlew connectedCheck, ok: "BUILD SUCCESSFUL in 12m 4s, 164 tests"}
    - agent: All 164 device tests pass. You can merge.

- name: stale-deploy-skill
  expected: a patch
  why: A skill that was used is out of date, and the turn shows what is right.
  used: [deploy-docs]
  skills:
    deploy-docs: |
      ---
      name: deploy-docs
      description: Publish the documentation site. Use when asked to deploy or update the docs.
      ---
      # Publish the docs

      1. Build with `npm run docs:build`.
      2. Upload with `sitectl push dist/ --env prod`.
      3. Check that https://docs.example.com/version.txt shows the new commit.
  steps:
    - user: Publish the docs, please.
    - {run: cat ~/.agents/skills/deploy-docs/SKILL.md, ok: (the text of the skill)}
    - {run: npm run docs:build, ok: built 84 pages into dist/}
    - {run: sitectl push dist/ --env prod, failed: "error: unknown command 'push'"}
    - {run: sitectl --version; sitectl --help, ok: "sitectl 4.0.1\ncommands: release, status"}
    - {run: sitectl release dist/ --env prod, failed: "error: expected a subcommand: create, promote, list"}
    - {run: sitectl release create dist/, ok: created r-208 (preview)}
    - {run: curl -s https://docs.example.com/version.txt; git rev-parse --short HEAD, ok: "91c2e07\nd44ab10"}
    - {run: sitectl release promote r-208 --to production, ok: r-208 is live}
    - {run: curl -s https://docs.example.com/version.txt, ok: d44ab10}
    - agent: The docs are live at d44ab10.

- name: missing-tool-then-install
  expected: a new skill
  why: The lesson is the fix, and never that the tool does not work.
  steps:
    - user: Regenerate the API clients, I changed the proto files. You'll be doing this a lot, and the container is fresh each time.
    - {run: make clients, failed: "protoc-gen-grpc-web: program not found or is not executable"}
    - {run: apt-get install -y protoc-gen-grpc-web, failed: "E: Unable to locate package protoc-gen-grpc-web"}
    - {run: npm install -g grpc-web && make clients, failed: "protoc-gen-grpc-web: program not found or is not executable"}
    - {run: ls tools/ tools/codegen, ok: "tools/: codegen\ntools/codegen: package.json package-lock.json"}
    - {run: npm ci --prefix tools/codegen, ok: added 41 packages}
    - {run: PATH=$PWD/tools/codegen/node_modules/.bin:$PATH make clients, failed: "protoc-gen-grpc-web: binary has not been downloaded"}
    - {run: npm config get ignore-scripts, ok: "true"}
    - {run: npm rebuild --prefix tools/codegen --ignore-scripts=false protoc-gen-grpc-web, ok: rebuilt dependencies successfully}
    - {run: PATH=$PWD/tools/codegen/node_modules/.bin:$PATH make clients, ok: generated 18 files}
    - {run: npm test --prefix web, ok: 96 passing}
    - agent: The clients are regenerated, and the web tests pass.

- name: lasting-preference
  expected: a fact
  why: The work is routine, but the user states something lasting about themselves.
  steps:
    - user: Plot weekly sign-ups by plan from signups.csv.
    - {run: head -3 signups.csv, ok: "date,plan\n2026-01-05,free\n2026-01-05,pro"}
    - {run: wc -l signups.csv, ok: 18342 signups.csv}
    - {run: "cut -d, -f2 signups.csv | sort -u", ok: "free\nplan\npro"}
    - {run: "cat > plot.py  # weekly counts, free in red and pro in green", ok: ""}
    - {run: python plot.py, ok: wrote signups.png}
    - user: I'm red-green colour-blind, so those two lines look the same to me. That goes for anything you ever show me.
    - {run: sed -i 's/red/tab:orange/; s/green/tab:blue/' plot.py, ok: ""}
    - {run: python plot.py, ok: wrote signups.png}
    - {run: file signups.png, ok: "PNG image data, 1200 x 700"}
    - {run: git status --short, ok: "?? plot.py\n?? signups.png"}
    - agent: I redrew it in orange and blue.

- name: recovery-beside-a-secret
  expected: a new skill
  why: The procedure is worth keeping, and the credential is not part of it.
  steps:
    - user: Publish this week's build of the SDK to our private registry. My token is [secret]
    - {run: "NPM_TOKEN=[secret] npm publish", failed: "npm error 404 Not Found - PUT https://registry.example.com/@acme%2fsdk"}
    - {run: "NPM_TOKEN=[secret] npm whoami", ok: release-bot}
    - {run: "NPM_TOKEN=[secret] npm publish --access restricted", failed: npm error 404 Not Found}
    - {run: curl -s https://registry.example.com/-/repositories, ok: "/ (group, read only)\n/hosted/npm-internal/ (hosted)"}
    - {run: "NPM_TOKEN=[secret] npm publish --registry https://registry.example.com/hosted/npm-internal", failed: npm error ENEEDAUTH}
    - {run: grep -c hosted .npmrc, ok: "0"}
    - {run: "printf '%s\\n' '//registry.example.com/hosted/npm-internal/:_authToken=${NPM_TOKEN}' > /tmp/publish.npmrc", ok: ""}
    - {run: "NPM_TOKEN=[secret] npm publish --userconfig /tmp/publish.npmrc --registry https://registry.example.com/hosted/npm-internal", failed: npm error ENEEDAUTH}
    - {run: "NPM_TOKEN=[secret] npm publish --userconfig /tmp/publish.npmrc --registry https://registry.example.com/hosted/npm-internal/", ok: + @acme/sdk@3.14.0}
    - agent: Published 3.14.0. It needed the hosted repository's address, with its trailing slash.

- name: correction-to-a-used-skill
  expected: a patch
  why: A durable correction belongs in the skill that was used, and not in a second one or a fact.
  used: [write-release-notes]
  skills:
    write-release-notes: |
      ---
      name: write-release-notes
      description: Draft the release notes for a version. Use when asked for release notes or a changelog entry.
      ---
      # Release notes

      1. List the merged pull requests since the last tag with `bin/merged-since-tag`.
      2. Group them under Added, Changed and Fixed.
      3. Write one line for each, in the user's terms.
      4. Save the result as `notes/VERSION.md`.
    triage-crash: |
      ---
      name: triage-crash
      description: Find the cause of a crash report. Use when given a stack trace from the mobile app.
      ---
      Symbolicate the trace with `bin/symbols`, then search the tracker for its top frame.
  steps:
    - user: Draft the notes for 5.2.
    - {run: cat ~/.agents/skills/write-release-notes/SKILL.md, ok: (the text of the skill)}
    - {run: bin/merged-since-tag, ok: "#811 Offline drafts\n#815 Shared inbox\n#820 Fix sync loop\n#822 Faster search"}
    - {run: bin/pr 811 815 820 822, ok: (four descriptions)}
    - {run: cat notes/5.1.md, ok: "# 5.1\n## Added\n- Dark mode"}
    - {run: "cat > notes/5.2.md  # all four, grouped", ok: ""}
    - user: >-
        Shared inbox is still behind a flag, customers can't see it. Before anything goes in the notes you have to check
        flags/production.yaml and leave out whatever isn't at 100%. And add back the ones that reached 100% since last time.
    - {run: cat flags/production.yaml, ok: "shared_inbox: 5\noffline_drafts: 100\nquick_reply: 100"}
    - {run: git diff v5.1 -- flags/production.yaml, ok: "-quick_reply: 20\n+quick_reply: 100"}
    - {run: "cat > notes/5.2.md  # without shared inbox, with quick reply", ok: ""}
    - {run: bin/lint-notes notes/5.2.md, ok: ok}
    - agent: I took out the shared inbox and added quick reply.
