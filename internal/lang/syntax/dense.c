#include <stdlib.h>
#include <string.h>

#include "layout.h"
#include "parse.h"

// fill_row spreads a state's list over its row. The list is a count of groups, and each group is
// a value, a count of symbols, and the symbols that have that value.
static void fill_row(uint16_t *row, const uint16_t *list) {
	for (uint16_t groups = *list++; groups > 0; groups--) {
		uint16_t value = *list++;
		for (uint16_t symbols = *list++; symbols > 0; symbols--) {
			row[*list++] = value;
		}
	}
}

// A grammar saves space by keeping most states as lists, which the parser searches at each step.
const TSLanguage *with_dense_table(const TSLanguage *compact) {
	size_t width = compact->symbol_count;
	uint16_t *table = allocated(calloc(compact->state_count * width, sizeof(uint16_t)));
	memcpy(table, compact->parse_table, compact->large_state_count * width * sizeof(uint16_t));
	for (uint32_t state = compact->large_state_count; state < compact->state_count; state++) {
		uint32_t start = compact->small_parse_table_map[state - compact->large_state_count];
		fill_row(&table[state * width], &compact->small_parse_table[start]);
	}

	TSLanguage *dense = allocated(malloc(sizeof(TSLanguage)));
	*dense = *compact;
	dense->parse_table = table;
	dense->large_state_count = compact->state_count;
	return dense;
}
