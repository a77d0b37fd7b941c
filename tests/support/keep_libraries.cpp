// Linked into the window under the sanitizers. Once Mesa's driver is unloaded, whatever its globals held looks leaked.
extern "C" int dlclose(void* /*library*/) { return 0; }
