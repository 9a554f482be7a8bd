// An arena holds all that tree-sitter allocates for one file. It is faster than malloc, frees a
// tree without visiting it, and counts what is asked of it, which measures the parser's work.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { SIZE_CLASSES = 96 };

typedef struct Block Block;

typedef struct {
	// blocks is the newest block, and from next to end it is unused.
	Block *blocks;
	char *next, *end;
	// freed holds a list of pieces for each size class.
	void *freed[SIZE_CLASSES];
	// Once requested passes limit, exhausted is set. The arena still serves, since the parser stops only later.
	uint64_t requested, limit;
	size_t exhausted;
} Arena;

// allocated returns what malloc or its like returned, and ends the process if that is NULL.
void *allocated(void *memory);

// arena_install makes tree-sitter allocate from the calling thread's arena, where it has one.
void arena_install(void);

// arena_enter sets the calling thread's arena, and NULL leaves it. Leave before returning to Go, which changes threads.
void arena_enter(Arena *);

// arena_reset frees all that was allocated, and keeps the first block for the next file.
void arena_reset(Arena *);
