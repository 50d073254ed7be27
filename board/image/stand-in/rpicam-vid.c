// Stands in for rpicam-vid on a computer with no camera. Like the real one, it needs a library, refuses an option that
// it does not know, and only then looks for a camera. Built with -DLIBRARY, this file is that library.
#include <getopt.h>
#include <stdio.h>

int report_no_camera(void);

#ifdef LIBRARY
int report_no_camera(void) {
    fputs("ERROR: *** no cameras available ***\n", stderr);
    return 255;
}
#else
#define WITH_VALUE(name) {name, required_argument, NULL, 0}

int main(int count, char **arguments) {
    static const struct option known[] = {
        WITH_VALUE("codec"),    WITH_VALUE("width"),   WITH_VALUE("height"),         WITH_VALUE("framerate"),
        WITH_VALUE("exposure"), WITH_VALUE("denoise"), WITH_VALUE("flicker-period"), WITH_VALUE("lens-position"),
        WITH_VALUE("mode"),     {"flush", no_argument, NULL, 0}, {0},
    };
    for (int found; (found = getopt_long(count, arguments, "t:no:", known, NULL)) != -1;) {
        if (found == '?') return 255;
    }
    return report_no_camera();
}
#endif
