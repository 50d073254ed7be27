// A plugin for qemu-user. It makes each thread's CPU clock count that thread's instructions, one to the nanosecond,
// so a program measures itself in the ordinary way and gets the same figure in every run.
//
// Debian does not ship the plugin header, so the few calls that are used are declared here.

#include <stddef.h>
#include <stdint.h>
#include <time.h>

struct block;
typedef uint64_t plugin_id;
typedef void on_translate(plugin_id, struct block *);
typedef void on_execute(unsigned cpu, void *data);
typedef void on_call(plugin_id, unsigned cpu, int64_t number, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t,
                     uint64_t, uint64_t, uint64_t);
typedef void on_return(plugin_id, unsigned cpu, int64_t number, int64_t result);

size_t qemu_plugin_tb_n_insns(const struct block *);
void qemu_plugin_register_vcpu_tb_trans_cb(plugin_id, on_translate *);
void qemu_plugin_register_vcpu_tb_exec_cb(struct block *, on_execute *, int flags, void *data);
void qemu_plugin_register_vcpu_syscall_cb(plugin_id, on_call *);
void qemu_plugin_register_vcpu_syscall_ret_cb(plugin_id, on_return *);

int qemu_plugin_version = PLUGIN_VERSION;

enum { ARM64_CLOCK_GETTIME = 113, NANOSECONDS = 1000000000 };

// Each of the guest's threads is one of the emulator's.
static _Thread_local uint64_t instructions;
static _Thread_local struct timespec *answer;

static void execute(unsigned, void *length) { instructions += (uintptr_t)length; }

static void translate(plugin_id, struct block *block) {
    qemu_plugin_register_vcpu_tb_exec_cb(block, execute, 0, (void *)qemu_plugin_tb_n_insns(block));
}

// A 64-bit guest has the host's own addresses.
static void call(plugin_id, unsigned, int64_t number, uint64_t clock, uint64_t address, uint64_t, uint64_t, uint64_t,
                 uint64_t, uint64_t, uint64_t) {
    answer = number == ARM64_CLOCK_GETTIME && clock == CLOCK_THREAD_CPUTIME_ID ? (struct timespec *)address : NULL;
}

static void returned(plugin_id, unsigned, int64_t, int64_t result) {
    if (answer && result == 0) {
        *answer = (struct timespec){instructions / NANOSECONDS, instructions % NANOSECONDS};
    }
}

int qemu_plugin_install(plugin_id id, const void *, int, char **) {
    qemu_plugin_register_vcpu_tb_trans_cb(id, translate);
    qemu_plugin_register_vcpu_syscall_cb(id, call);
    qemu_plugin_register_vcpu_syscall_ret_cb(id, returned);
    return 0;
}
