#include "arena.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tree_sitter.h"

enum {
	// Most files need only one block. Its pages cost nothing until they are touched.
	BLOCK_SIZE = 4 << 20,
	// Sizes up to SMALL_SIZE are rounded up to a multiple of STEP, and larger ones to a power of two.
	STEP = 8,
	SMALL_SIZE = 256,
};

struct Block {
	Block *older;
	char bytes[];
};

// A Header stands before each piece that is handed out.
typedef struct { uint64_t capacity; } Header;

static _Thread_local Arena *current;

void *allocated(void *memory) {
	if (memory == NULL) {
		fputs("pulumi-migrate: out of memory\n", stderr);
		abort();
	}
	return memory;
}

static Header *header_of(void *piece) { return (Header *)piece - 1; }

static size_t bits_needed(uint64_t size) { return 64 - __builtin_clzll(size - 1); }

static uint64_t capacity_for(size_t size) {
	if (size > SMALL_SIZE) return (uint64_t)1 << bits_needed(size);
	if (size == 0) return STEP;
	return (size + STEP - 1) / STEP * STEP;
}

static size_t class_of(uint64_t capacity) {
	if (capacity > SMALL_SIZE) return SMALL_SIZE / STEP + bits_needed(capacity);
	return capacity / STEP;
}

static void add_block(Arena *arena, size_t needed) {
	size_t size = needed > BLOCK_SIZE ? needed : BLOCK_SIZE;
	Block *block = allocated(malloc(sizeof(Block) + size));
	block->older = arena->blocks;
	arena->blocks = block;
	arena->next = block->bytes;
	arena->end = block->bytes + size;
}

static void *arena_malloc(size_t size) {
	Arena *arena = current;
	if (arena == NULL) return malloc(size);

	arena->requested += size;
	if (arena->requested > arena->limit) arena->exhausted = 1;

	// A freed piece holds the next one of its list.
	uint64_t capacity = capacity_for(size);
	void **freed = &arena->freed[class_of(capacity)];
	if (*freed != NULL) {
		void *piece = *freed;
		*freed = *(void **)piece;
		return piece;
	}

	size_t needed = sizeof(Header) + capacity;
	if ((size_t)(arena->end - arena->next) < needed) add_block(arena, needed);
	Header *header = (Header *)arena->next;
	arena->next += needed;
	header->capacity = capacity;
	return header + 1;
}

static void arena_free(void *piece) {
	if (current == NULL || piece == NULL) {
		free(piece);
		return;
	}
	void **freed = &current->freed[class_of(header_of(piece)->capacity)];
	*(void **)piece = *freed;
	*freed = piece;
}

static void *arena_calloc(size_t count, size_t size) {
	if (current == NULL) return calloc(count, size);
	return memset(arena_malloc(count * size), 0, count * size);
}

static void *arena_realloc(void *piece, size_t size) {
	if (current == NULL) return realloc(piece, size);
	if (piece == NULL) return arena_malloc(size);

	uint64_t capacity = header_of(piece)->capacity;
	if (size <= capacity) return piece;
	void *larger = memcpy(arena_malloc(size), piece, capacity);
	arena_free(piece);
	return larger;
}

void arena_install(void) { ts_set_allocator(arena_malloc, arena_calloc, arena_realloc, arena_free); }

void arena_enter(Arena *arena) { current = arena; }

void arena_reset(Arena *arena) {
	Block *block = arena->blocks;
	if (block == NULL) return;
	while (block->older != NULL) {
		Block *older = block->older;
		free(block);
		block = older;
	}
	*arena = (Arena){.blocks = block, .next = block->bytes, .end = block->bytes + BLOCK_SIZE};
}
