.PHONY: check syntax run

check:
	node --test --test-reporter=spec test/*.test.js

syntax:
	@for file in server.js src/*.js; do node --check $$file && echo "ok $$file" || exit 1; done

run:
	node server.js 18417
