#include <stdlib.h>

#include "layout.h"
#include "parse.h"

// A tree has hidden nodes, such as those of a repetition. They are left out, and their children
// take their place and, if they have none of their own, their field.

// A Visit is a node whose children are being copied.
typedef struct {
	const Branch *branch;
	// next counts the children that are done, and position those of them that are not extras.
	uint32_t next, position;
	// owner is the index of the nearest visible node, which is this one unless it is hidden.
	uint32_t owner, depth;
	uint16_t inherited_field;
} Visit;

// The stack is not C's own, because nothing bounds the nesting of hidden nodes.
typedef struct {
	Visit *visits;
	size_t length, capacity;
} Stack;

static void push(Stack *stack, Visit visit) {
	if (stack->length == stack->capacity) {
		stack->capacity = 2 * stack->capacity + 64;
		stack->visits = allocated(realloc(stack->visits, stack->capacity * sizeof(Visit)));
	}
	stack->visits[stack->length++] = visit;
}

// describe fills in what a node knows of itself, if its padding starts at offset, and returns whether it is visible.
static inline bool describe(Subtree node, uint32_t offset, Flat *flat) {
	if (node.leaf.is_leaf) {
		Leaf leaf = node.leaf;
		uint32_t start = offset + leaf.padding_bytes;
		*flat = (Flat){start, start + leaf.size_bytes, .symbol = leaf.symbol, .missing = leaf.missing, .extra = leaf.extra};
		return leaf.visible;
	}
	const Branch *branch = node.branch;
	uint32_t start = offset + branch->padding.bytes;
	*flat = (Flat){start, start + branch->size.bytes, .symbol = branch->symbol, .missing = branch->missing, .extra = branch->extra};
	return branch->visible;
}

static bool has_children(Subtree node) { return !node.leaf.is_leaf && node.branch->child_count > 0; }

static Subtree child_at(const Branch *branch, uint32_t index) {
	const Subtree *children = (const Subtree *)branch - branch->child_count;
	return children[index];
}

// next_alias returns the symbol that the parent's production gives its next child, or 0.
static uint16_t next_alias(const TSLanguage *language, const Visit *parent) {
	uint16_t production = parent->branch->production;
	if (production == 0) return 0;
	return language->alias_sequences[production * language->max_alias_sequence_length + parent->position];
}

static uint16_t next_field(const TSLanguage *language, const Visit *parent) {
	if (language->field_count == 0) return 0;
	FieldSlice slice = language->field_map_slices[parent->branch->production];
	for (uint32_t i = 0; i < slice.length; i++) {
		FieldEntry entry = language->field_map_entries[slice.index + i];
		if (!entry.inherited && entry.child == parent->position) return entry.field;
	}
	return parent->inherited_field;
}

static uint16_t public_symbol(const TSLanguage *language, uint16_t symbol) {
	return symbol == ERROR_SYMBOL ? symbol : language->public_symbol_map[symbol];
}

// copy_descendants continues from the root in out[0], and returns what flatten does.
static uint32_t copy_descendants(const TSLanguage *language, Stack *stack, Flat *out, uint32_t capacity, uint32_t max_depth) {
	uint32_t count = 1;
	uint32_t offset = 0; // where the last token ended
	while (stack->length > 0) {
		Visit *parent = &stack->visits[stack->length - 1];
		if (parent->next == parent->branch->child_count) {
			out[parent->owner].after = count;
			stack->length--;
			continue;
		}

		Subtree child = child_at(parent->branch, parent->next++);
		Flat flat;
		bool visible = describe(child, offset, &flat);
		// An extra, such as a comment, has no place in the production.
		if (!flat.extra) {
			uint16_t alias = next_alias(language, parent);
			if (alias != 0) {
				flat.symbol = alias;
				visible = true;
			}
			flat.field = next_field(language, parent);
			parent->position++;
		}

		Visit visit = {.branch = child.branch, .owner = parent->owner, .depth = parent->depth, .inherited_field = flat.field};
		if (visible) {
			if (parent->depth == max_depth || count == capacity) return 0;
			flat.symbol = public_symbol(language, flat.symbol);
			flat.parent = parent->owner;
			flat.after = count + 1;
			visit = (Visit){.branch = child.branch, .owner = count, .depth = parent->depth + 1};
			out[count++] = flat;
		}
		if (has_children(child)) {
			push(stack, visit);
		} else {
			offset = flat.end;
		}
	}
	return count;
}

uint32_t flatten(const TSLanguage *language, const TSTree *tree, Flat *out, uint32_t capacity, uint32_t max_depth) {
	describe(tree->root, 0, &out[0]);
	out[0].symbol = public_symbol(language, out[0].symbol);
	out[0].after = 1;

	Stack stack = {0};
	if (has_children(tree->root)) push(&stack, (Visit){.branch = tree->root.branch});
	uint32_t count = copy_descendants(language, &stack, out, capacity, max_depth);
	free(stack.visits);
	return count;
}
