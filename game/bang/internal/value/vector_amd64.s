#include "textflag.h"

// A vector is 96 floats, which is the registers Y0 to Y11. EACH applies one macro to all twelve.
#define EACH(OP) \
	OP(0, Y0); OP(32, Y1); OP(64, Y2); OP(96, Y3); OP(128, Y4); OP(160, Y5); \
	OP(192, Y6); OP(224, Y7); OP(256, Y8); OP(288, Y9); OP(320, Y10); OP(352, Y11)

#define CLEAR(at, Y) VXORPS Y, Y, Y
#define ADD_ROW(at, Y) VADDPS at(AX), Y, Y
#define LOAD(at, Y) VMOVUPS at(DI), Y
#define STORE(at, Y) VMOVUPS Y, at(DI)
#define WEIGH(at, Y) VMAXPS Y12, Y, Y; VMULPS at(DI), Y, Y
#define ADD_TO_ROW(at, Y) VADDPS at(AX), Y, Y12; VMOVUPS Y12, at(AX)

// FOR_ROWS applies a macro to each of the CX rows that SI points to, with the row in AX.
#define FOR_ROWS(OP) \
	JMP  test;       \
loop:                \
	MOVQ (SI), AX;   \
	EACH(OP);        \
	ADDQ $8, SI;     \
test:                \
	DECQ CX;         \
	JGE  loop

// func sumAVX(total *vector, rows []*vector)
TEXT ·sumAVX(SB), NOSPLIT, $0-32
	MOVQ total+0(FP), DI
	MOVQ rows_base+8(FP), SI
	MOVQ rows_len+16(FP), CX
	EACH(CLEAR)
	FOR_ROWS(ADD_ROW)
	EACH(STORE)
	VZEROUPPER
	RET

// func fireAVX(output *vector, rows []*vector) float32
TEXT ·fireAVX(SB), NOSPLIT, $0-36
	MOVQ output+0(FP), DI
	MOVQ rows_base+8(FP), SI
	MOVQ rows_len+16(FP), CX
	EACH(CLEAR)
	FOR_ROWS(ADD_ROW)
	VXORPS Y12, Y12, Y12
	EACH(WEIGH)
	VADDPS Y1, Y0, Y0
	VADDPS Y3, Y2, Y2
	VADDPS Y5, Y4, Y4
	VADDPS Y7, Y6, Y6
	VADDPS Y9, Y8, Y8
	VADDPS Y11, Y10, Y10
	VADDPS Y2, Y0, Y0
	VADDPS Y6, Y4, Y4
	VADDPS Y10, Y8, Y8
	VADDPS Y4, Y0, Y0
	VADDPS Y8, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS X1, X0, X0
	VMOVHLPS X0, X0, X1
	VADDPS X1, X0, X0
	VMOVSHDUP X0, X1
	VADDSS X1, X0, X0
	VZEROUPPER
	MOVSS X0, ret+32(FP)
	RET

// func nudgeAVX(step *vector, rows []*vector)
TEXT ·nudgeAVX(SB), NOSPLIT, $0-32
	MOVQ step+0(FP), DI
	MOVQ rows_base+8(FP), SI
	MOVQ rows_len+16(FP), CX
	EACH(LOAD)
	FOR_ROWS(ADD_TO_ROW)
	VZEROUPPER
	RET
