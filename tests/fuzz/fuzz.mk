# The fuzz targets. The Makefile includes this file.

FUZZ_TARGETS := text saves engines
FUZZ_SECONDS ?= 600
# Tracing comparisons is costly, and the dictionary has the words that it would find.
FUZZ_COMPILE := clang $(WARNINGS) -O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link \
	-fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp
FUZZ_OPTIONS := -timeout=20 -rss_limit_mb=1024 -max_len=6000 -dict=tests/fuzz/words.dict

.PHONY: fuzz test-fuzz $(FUZZ_TARGETS:%=fuzz-%)

build/fuzz/core.o: $(CORE)
	@mkdir -p $(@D)
	@tools/need libfuzzer
	$(FUZZ_COMPILE) -DSD_SEPARATE_ARRAYS=1 -c -o $@ csrc/stepdoku.c

build/fuzz/engines: tests/fuzz/position.c
$(FUZZ_TARGETS:%=build/fuzz/%): build/fuzz/%: tests/fuzz/%.c tests/fuzz/fuzzing.c build/fuzz/core.o \
		$(wildcard tests/fuzz/*.h)
	$(FUZZ_COMPILE) -fsanitize=fuzzer -o $@ $(filter-out %.h,$^)

build/fuzz/seeds/.made: tests/fuzz/seeds.py $(CORE) | dev
	PYTHONPATH=tests/support $(BIN)/python $< $(@D)
	@touch $@

# Replays the seeds, and the inputs that once found a fault.
test-fuzz: $(FUZZ_TARGETS:%=build/fuzz/%) build/fuzz/seeds/.made
	@for target in $(FUZZ_TARGETS); do \
		inputs="$$(find build/fuzz/seeds/$$target tests/fuzz/found -path "*/$$target*" -type f)"; \
		build/fuzz/$$target $$inputs 2>build/fuzz/log || { tail -n 60 build/fuzz/log; exit 1; }; \
		echo "$$target: $$(grep -c ^Executed build/fuzz/log) inputs passed"; \
	done

fuzz: $(FUZZ_TARGETS:%=fuzz-%)

# What it learns stays in build/fuzz/corpus for the next run, and what fails is left in build/fuzz.
$(FUZZ_TARGETS:%=fuzz-%): fuzz-%: build/fuzz/% build/fuzz/seeds/.made
	@mkdir -p build/fuzz/corpus/$*
	$< $(FUZZ_OPTIONS) -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=$<- -print_final_stats=1 \
		build/fuzz/corpus/$* build/fuzz/seeds/$*
