/* What cairo's own configure script would find out about mingw-w64. */
#pragma once

#define HAVE_CXX11_ATOMIC_PRIMITIVES 1
#define HAVE_STDINT_H 1
#define HAVE_UINT64_T 1
#define HAVE___UINT128_T 1
#define SIZEOF_INT 4
#define SIZEOF_LONG 4
#define SIZEOF_LONG_LONG 8
#define SIZEOF_SIZE_T 8
#define SIZEOF_VOID_P 8

#define HAVE_FT_GET_X11_FONT_FORMAT 1
#define HAVE_FT_GLYPHSLOT_EMBOLDEN 1
#define HAVE_FT_GLYPHSLOT_OBLIQUE 1
#define HAVE_FT_LOAD_SFNT_TABLE 1
